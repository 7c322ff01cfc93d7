"""Preferences, the nickname, and erasing."""

from orbcade.protocol import requests
from orbcade.protocol.replies import ProfileInfo
from orbcade.sessions.client_session import ClientSession
from orbcade.sessions.handlers.table import HandlerTable
from orbcade.sessions.nicknames import clean_nickname
from orbcade.sessions.repositories import OWNER

table = HandlerTable()


@table.answers(requests.PreferRequest)
async def _prefer(client: ClientSession, request: requests.PreferRequest) -> str:
    name, profile = request.name, client.profile
    stored = await client.store.preferences.put(profile, name, request.value, request.replaces)
    if stored == request.value:
        client.services.pages.push_preferences(profile, {name: stored}, skip=client.page)
    return stored


@table.answers(requests.PreferencesRequest)
async def _preferences(
    client: ClientSession, _request: requests.PreferencesRequest
) -> dict[str, str]:
    return await client.store.preferences.all(client.profile)


@table.answers(requests.ProfileRequest)
async def _profile(client: ClientSession, _request: requests.ProfileRequest) -> ProfileInfo:
    nickname = await client.store.profiles.nickname(client.profile)
    return ProfileInfo(nickname, owner=client.profile == OWNER)


@table.answers(requests.RenameRequest)
async def _rename(client: ClientSession, request: requests.RenameRequest) -> str:
    nickname = clean_nickname(request.nickname)
    await client.store.profiles.rename(client.profile, nickname)
    if client.room:
        client.room.rename(client.page, nickname)
    return nickname


@table.answers(requests.EraseRequest)
async def _erase(client: ClientSession, _request: requests.EraseRequest) -> None:
    await client.detach()
    await client.services.chores.erase(client.profile, client.services.dailies.today())
