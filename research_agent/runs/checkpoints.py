"""Reads a run's checkpoints, and takes it back to one of them. No graph is built, so no user's code is loaded."""

from collections.abc import Collection
from typing import Any, cast

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointMetadata, CheckpointTuple, copy_checkpoint
from langgraph.checkpoint.base.id import uuid6

from research_agent.errors import StorageError
from research_agent.graph.state import State
from research_agent.runs.upgrade import STATE_VERSION, upgraded_state

Saver = BaseCheckpointSaver[str]
_NEXT, _SENDS = "branch:to:", "__pregel_tasks"
_VERSION = "state_version"


def thread(run_id: str) -> RunnableConfig:
    return RunnableConfig(configurable={"thread_id": run_id, "checkpoint_ns": ""}, metadata={_VERSION: STATE_VERSION})


def read_point(saver: Saver, config: RunnableConfig) -> CheckpointTuple | None:
    """Its state has today's shape, whichever release stored it."""
    try:
        point = saver.get_tuple(config)
    except (ValueError, NotImplementedError) as error:  # how the serializer refuses bytes
        run_id = config["configurable"]["thread_id"]
        raise StorageError(f"A checkpoint of run {run_id} is damaged ({error}). It was left as it is.") from error
    if point and is_upgraded(point):
        values = upgraded_state(point.checkpoint["channel_values"])
        return point._replace(checkpoint={**point.checkpoint, "channel_values": values})
    return point


def is_upgraded(point: CheckpointTuple) -> bool:
    """It is stored in an earlier shape, so the graph can go on only from a copy."""
    return point.metadata.get(_VERSION) != STATE_VERSION


def state_at(point: CheckpointTuple) -> State:
    values = point.checkpoint["channel_values"]
    return cast(State, {name: value for name, value in values.items() if not name.startswith(("__", _NEXT))})


def next_nodes(point: CheckpointTuple) -> list[str]:
    values = point.checkpoint["channel_values"]
    triggered = [name.removeprefix(_NEXT) for name in values if name.startswith(_NEXT)]
    return sorted(triggered) + [send.node for send in values.get(_SENDS, [])]


def lineage(saver: Saver, run_id: str) -> list[CheckpointTuple]:
    """From the checkpoint that holds the input to the latest, leaving out branches that a repair abandoned."""
    points = []
    point = read_point(saver, thread(run_id))
    while point and "options" in state_at(point):
        points.append(point)
        point = read_point(saver, point.parent_config) if point.parent_config else None
    return points[::-1]


def up_to(points: list[CheckpointTuple], nodes: Collection[str]) -> list[CheckpointTuple]:
    """The checkpoints until the one from which any of these nodes first ran; all of them if none has."""
    for index, point in enumerate(points):
        if any(node in nodes for node in next_nodes(point)):
            return points[: index + 1]
    return points


def copy_to(saver: Saver, run_id: str, points: list[CheckpointTuple], /, **values: Any) -> None:
    """Makes a line of checkpoints a run's latest, with these values changed in each."""
    config = thread(run_id)
    if points[0].parent_config and points[0].config["configurable"]["thread_id"] == run_id:
        config = points[0].parent_config
    for point in points:
        checkpoint = copy_checkpoint(point.checkpoint)
        checkpoint["id"] = str(uuid6())  # a new id also leaves the old tasks' results behind
        # PostgreSQL keeps a value under its version, so one that was upgraded needs a new version too.
        for name, value in {**(state_at(point) if is_upgraded(point) else {}), **values}.items():
            checkpoint["channel_values"][name] = value
            version: Any = checkpoint["channel_versions"].get(name)
            checkpoint["channel_versions"][name] = saver.get_next_version(version, None)
        metadata = cast(CheckpointMetadata, {**point.metadata, _VERSION: STATE_VERSION})
        config = saver.put(config, checkpoint, metadata, checkpoint["channel_versions"])
