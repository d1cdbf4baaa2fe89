"""The HTTP routes, a module for each subject. docs/http.md describes them."""

from fastapi import APIRouter

from cardtable.server.api import catalogue, day, exports, hosting, joining, looking_back, polling, tables

router = APIRouter(prefix="/api")
for subject in (catalogue, joining, polling, tables, looking_back, hosting, day, exports):
    router.include_router(subject.router)
