"""No lost work: the tabs are kept on disk, and come back at the next launch."""

from app.recovery.keeper import Keeper
from app.recovery.restorer import Restorer
from app.recovery.tab_folder import recovery_root
from app.workbench import Workbench


def install(bench: Workbench) -> None:
    root = recovery_root()
    keeper = Keeper(bench, root)
    Restorer(bench, keeper, root)
    bench.files.keep_tabs = keeper.keep_all
    bench.closing.connect(keeper.close)
