"""Who is calling about which room, and how routes answer."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict

from cardtable.room import keys, people
from cardtable.room.access import Access, identify
from cardtable.room.live import encode
from cardtable.room.refusal import Refusal
from cardtable.room.room import Room, load_table
from cardtable.room.table import Table
from cardtable.server.config import Config
from cardtable.server.rooms import Rooms

T = TypeVar("T")

ROOM = "/rooms/{code}"
TABLE = ROOM + "/tables/{table}"

_bearer = HTTPBearer(auto_error=False)


class Body(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False)


class Json(Response):
    """Takes bytes that are JSON already, or anything that msgspec can encode."""

    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return content if isinstance(content, bytes) else encode({} if content is None else content)


def download(content: bytes, name: str, media_type: str) -> Response:
    """`name` is ours, and never anybody's text."""
    return Response(
        content, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{name}"'}
    )


class Visit:
    """One request's way into a room. Tokens are checked in the room's turn, so a removal counts at once."""

    def __init__(self, request: Request, code: str, token: str) -> None:
        self.request = request
        self.rooms: Rooms = request.app.state.rooms
        self.config: Config = request.app.state.config
        self.code = keys.as_typed(code)
        self.token = token

    def identify(self, room: Room) -> Access:
        access = identify(room, [keys.digest(self.token)])
        for player in access.players:
            people.arrive(room, player)
        return access

    async def as_anyone(self, action: Callable[[Room], T]) -> T:
        return await self.rooms.use(self.code, lambda keeper: keeper.ask(action))

    async def as_member(self, action: Callable[[Room, Access], T]) -> T:
        return await self.as_anyone(lambda room: action(room, self.identify(room)))

    async def as_player(self, action: Callable[[Room, str], T]) -> T:
        return await self.as_member(lambda room, access: action(room, access.need_player()))

    async def as_host(self, action: Callable[[Room], T]) -> T:
        def checked(room: Room, access: Access) -> T:
            access.need_host()
            return action(room)

        return await self.as_member(checked)

    async def at_table(self, id: int, action: Callable[[Room, Access, Table], T]) -> T:
        return await self.with_table(
            id, lambda find: self.as_member(lambda room, access: action(room, access, find(room)))
        )

    async def with_table(self, id: int, work: Callable[[Callable[[Room], Table]], Awaitable[T]]) -> T:
        """Do `work` with a way to find the table: on show, or else cleared away and read from the store."""
        try:
            return await work(lambda room: room.table(id))
        except Refusal as refusal:
            saved = await self.rooms.store.table(self.code, id) if refusal.rule == "no-table" else None
            if saved is None or saved.row.open:
                raise
        table = load_table(saved)
        return await work(lambda room: table)


async def _visit(
    request: Request, code: str, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> Visit:
    return Visit(request, code, bearer.credentials if bearer else "")


Caller = Annotated[Visit, Depends(_visit)]
