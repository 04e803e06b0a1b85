"""Compresses checkpoints: each holds the whole state, and a run has about ten."""

import zlib
from collections.abc import Callable
from typing import Any

import zstandard
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

_COMPRESS_FROM = 2_000
_LARGE = 150_000  # bytes; only runs that read documents have such values, which are worth more effort
# Version 1 used zlib, which takes several times the CPU.
_UNPACKERS: dict[str, Callable[[bytes], bytes]] = {"zstd": zstandard.decompress, "zlib": zlib.decompress}


class CompressingSerializer(JsonPlusSerializer):
    def dumps_typed(self, obj: Any) -> tuple[str, bytes]:
        return self.packed(*self.plain(obj))

    def plain(self, obj: Any) -> tuple[str, bytes]:
        return super().dumps_typed(obj)

    def packed(self, kind: str, data: bytes) -> tuple[str, bytes]:
        if len(data) < _COMPRESS_FROM:
            return kind, data
        level = 9 if len(data) >= _LARGE else 3
        return f"{kind}+zstd", zstandard.ZstdCompressor(level=level, write_checksum=True).compress(data)

    def loads_typed(self, data: tuple[str, bytes]) -> Any:
        kind, _, packer = data[0].partition("+")
        if packer not in _UNPACKERS:
            return super().loads_typed(data)
        try:
            content = _UNPACKERS[packer](data[1])
        except (zstandard.ZstdError, zlib.error, MemoryError) as error:  # a damaged header can claim any size
            raise ValueError("it cannot be unpacked") from error
        return super().loads_typed((kind, content))
