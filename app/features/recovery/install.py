"""Keeps the tabs on disk, and brings them back at the next launch or after they were closed."""

from app.features.recovery import closed_dialog
from app.features.recovery.keeper import Keeper
from app.features.recovery.restorer import Restorer
from app.features.recovery.tab_folder import recovery_root
from app.shell.actions import Command
from app.shell.workbench import Workbench
from app.text import translate


def install(bench: Workbench) -> None:
    root, documents, files = recovery_root(), bench.documents, bench.files
    keeper = Keeper(root, documents, bench.jobs, bench.notices, bench.preparation, bench.budget, bench.mailbox)
    keeper.setParent(bench)
    files.keep_tabs = keeper.keep
    files.saver.saved.connect(keeper.keep_now)
    files.closing.connect(keeper.keep_as_closed)
    bench.closing.connect(keeper.close)
    restorer = Restorer(root, keeper, documents, files, bench.jobs, bench.notices)
    restorer.restore()

    def choose() -> None:
        restorer.list_closed(
            lambda tabs: closed_dialog.ClosedTabsDialog(bench.window, tabs, restorer.reopen_closed).open()
        )

    title = translate("Commands", "Reopen closed tab")
    bench.actions.add(
        Command("file.reopen", title, restorer.reopen_closed, "file", 80, ("Ctrl+Shift+T",)),
        Command("file.closed", translate("Commands", "Recently closed tabs…"), choose, "file", 80),
    )
