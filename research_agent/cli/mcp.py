from importlib.util import find_spec

from research_agent.cli.streams import discard
from research_agent.errors import BadInput


def mcp() -> None:
    """Serve a chat client through the Model Context Protocol.

    It talks over standard input and output.
    """
    if not (find_spec("mcp") and find_spec("mcp.server.mcpserver")):  # the SDK's first version lacks that module
        raise BadInput('The mcp extra is not installed. In the project\'s folder, run: pip install ".[mcp]"')
    from research_agent.mcp_server.server import build_server

    try:
        build_server().run("stdio")
    finally:
        discard(1)  # the SDK has given it back, and what a library left in a buffer would reach the client
