"""Holds C-like pointers and structures for compiled code, so that raw memory has named fields.

`view(Kind, address)` makes a pointer. As in C, `pointer + n` moves it by n items, and `pointer[n]` is an item.
Every integer comes out as an int64, and those that are stored in fewer bits are unsigned. In Python a Struct is a
ctypes structure with the same layout, whose pointer fields hold plain addresses.
"""

import ctypes
import operator
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, NamedTuple, Self, TypeVar, get_args

from llvmlite import ir
from numba import types
from numba.core import imputils
from numba.core.typing import templates
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable, typeof_impl

BYTE, WORD = ir.IntType(8), ir.IntType(64)
UInt32 = Annotated[int, ctypes.c_uint32]
UInt16 = Annotated[int, ctypes.c_uint16]


class _Kind(type):
    """This is the metaclass of the classes that `view` accepts."""


class Pointer(metaclass=_Kind):
    SIZE: ClassVar[int]  # bytes in an item

    if TYPE_CHECKING:

        def __add__(self, items: int) -> Self: ...


class Integers(Pointer):
    if TYPE_CHECKING:

        def __getitem__(self, index: int) -> int: ...
        def __setitem__(self, index: int, value: int) -> None: ...


class Bytes(Integers):
    SIZE = 1


class Shorts(Integers):
    SIZE = 2


class Ids(Integers):
    SIZE = 4


class Words(Integers):
    SIZE = 8


class _Field(NamedTuple):
    offset: int
    size: int
    points_to: type[Pointer] | None
    embedded: bool


class Struct(Pointer):
    """A Struct's fields are `int`, `UInt32`, `UInt16`, a pointer, or `Annotated[pointer, n]` for n items in place."""

    FIELDS: ClassVar[dict[str, _Field]]
    LAYOUT: ClassVar[type[ctypes.Structure]]

    def __init_subclass__(cls) -> None:
        described = {name: _describe(hint) for name, hint in cls.__annotations__.items()}
        stored = [(name, storage) for name, (storage, _, _) in described.items()]
        cls.LAYOUT = type(cls.__name__, (ctypes.Structure,), {"_fields_": stored})
        cls.SIZE = ctypes.sizeof(cls.LAYOUT)
        cls.FIELDS = {
            name: _Field(getattr(cls.LAYOUT, name).offset, ctypes.sizeof(storage), points_to, embedded)
            for name, (storage, points_to, embedded) in described.items()
        }

    @classmethod
    def new(cls, **fields: int) -> Any:
        """Returns a zeroed structure that Python owns. Pass its `address_of` to compiled code."""
        return cls.LAYOUT(**fields)

    if TYPE_CHECKING:

        def __getitem__(self, index: int) -> Self: ...


def _describe(hint: Any) -> tuple[Any, type[Pointer] | None, bool]:
    """Returns a field's ctypes storage, the type that it points to, and whether its items lie within the structure."""
    base, extra = get_args(hint) or (hint, None)
    if base is int:
        return extra or ctypes.c_int64, None, False
    if not extra:
        return ctypes.c_int64, base, False
    item = base.LAYOUT if issubclass(base, Struct) else getattr(ctypes, f"c_uint{8 * base.SIZE}")
    return item if extra == 1 else item * extra, base, True


def address_of(memory: Any) -> int:
    """Returns the address of a numpy array or of a structure. The caller must keep that alive."""
    return memory.ctypes.data if hasattr(memory, "ctypes") else ctypes.addressof(memory)


# ---- What follows teaches numba these types.


class _PointerType(types.Type):  # type: ignore[misc]
    def __init__(self, kind: type[Pointer]) -> None:
        self.kind = kind
        super().__init__(f"{kind.__module__}.{kind.__name__}*")


class _KindType(types.Dummy):  # type: ignore[misc]
    def __init__(self, kind: type[Pointer]) -> None:
        self.kind = kind
        super().__init__(f"{kind.__module__}.{kind.__name__}")


register_model(_PointerType)(models.OpaqueModel)
register_model(_KindType)(models.OpaqueModel)
typeof_impl.register(_Kind)(lambda kind, _: _KindType(kind))
imputils.lower_constant(_KindType)(lambda context, *_: context.get_dummy_value())


def _moved(builder: Any, pointer: Any, items: Any, size: int) -> Any:
    return builder.gep(pointer, [builder.mul(items, WORD(size))], inbounds=True)


def _load(builder: Any, pointer: Any, size: int) -> Any:
    return builder.zext(builder.load(builder.bitcast(pointer, ir.IntType(8 * size).as_pointer()), align=1), WORD)


def _store(builder: Any, pointer: Any, size: int, value: Any) -> None:
    kind = ir.IntType(8 * size)
    builder.store(builder.trunc(value, kind), builder.bitcast(pointer, kind.as_pointer()), align=1)


def _as_word(context: Any, builder: Any, value: Any, kind: Any) -> Any:
    if isinstance(kind, _PointerType):
        return builder.ptrtoint(value, WORD)
    return context.cast(builder, value, kind, types.int64)


def _type_of_sum(pointer: Any, items: Any) -> Any:
    return pointer if isinstance(pointer, _PointerType) and isinstance(items, types.Integer) else None


def _type_of_item(pointer: Any, index: Any) -> Any:
    return _type_of_sum(pointer, index) and (pointer if issubclass(pointer.kind, Struct) else types.int64)


def _type_of_assignment(pointer: Any, index: Any, value: Any) -> Any:
    return types.void if _type_of_item(pointer, index) == types.int64 else None


def _item_pointer(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    index = _as_word(context, builder, arguments[1], signature.args[1])
    return _moved(builder, arguments[0], index, signature.args[0].kind.SIZE)


def _get_item(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    item, kind = _item_pointer(context, builder, signature, arguments), signature.args[0].kind
    return item if issubclass(kind, Struct) else _load(builder, item, kind.SIZE)


def _set_item(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    value = _as_word(context, builder, arguments[2], signature.args[2])
    _store(builder, _item_pointer(context, builder, signature, arguments), signature.args[0].kind.SIZE, value)


type_callable(operator.add)(lambda _: _type_of_sum)
type_callable(operator.getitem)(lambda _: _type_of_item)
type_callable(operator.setitem)(lambda _: _type_of_assignment)
lower_builtin(operator.add, _PointerType, types.Integer)(_item_pointer)
lower_builtin(operator.getitem, _PointerType, types.Integer)(_get_item)
lower_builtin(operator.setitem, _PointerType, types.Integer, types.Any)(_set_item)


class _FieldTypes(templates.AttributeTemplate):  # type: ignore[misc]
    key = _PointerType

    def generic_resolve(self, pointer: Any, name: str) -> Any:
        field = getattr(pointer.kind, "FIELDS", {}).get(name)
        return field and (_PointerType(field.points_to) if field.points_to else types.int64)


def _get_field(context: Any, builder: Any, kind: Any, pointer: Any, name: str) -> Any:
    field = kind.kind.FIELDS[name]
    place = _moved(builder, pointer, WORD(field.offset), 1)
    if field.embedded:
        return place
    value = _load(builder, place, field.size)
    return builder.inttoptr(value, BYTE.as_pointer()) if field.points_to else value


def _set_field(context: Any, builder: Any, signature: Any, arguments: Any, name: str) -> None:
    field = signature.args[0].kind.FIELDS[name]
    value = _as_word(context, builder, arguments[1], signature.args[1])
    _store(builder, _moved(builder, arguments[0], WORD(field.offset), 1), field.size, value)


templates.infer_getattr(_FieldTypes)
imputils.lower_getattr_generic(_PointerType)(_get_field)
imputils.lower_setattr_generic(_PointerType)(_set_field)


def _view(_: Any, kind: Any, place: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        if isinstance(place, _PointerType):
            return arguments[1]
        return builder.inttoptr(_as_word(context, builder, arguments[1], place), BYTE.as_pointer())

    return _PointerType(kind.kind)(kind, place), emit


def _address(_: Any, pointer: Any) -> Any:
    return types.int64(pointer), lambda context, builder, _, arguments: builder.ptrtoint(arguments[0], WORD)


if TYPE_CHECKING:
    Viewed = TypeVar("Viewed", bound=Pointer)

    def view(kind: type[Viewed], place: int | Pointer) -> Viewed: ...
    def address(pointer: Pointer) -> int: ...
else:
    view, address = intrinsic(_view), intrinsic(_address)
