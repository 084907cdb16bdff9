"""The pages of the course, and the glossary."""

from starlette.responses import Response

from fivecard.presentation import glossary
from fivecard.web.visits import Routes, Visit, json

routes = Routes()


@routes.get("/api/glossary")
async def terms(visit: Visit) -> Response:
    return json({"pattern": glossary.PATTERN, "terms": glossary.TERMS})
