"""Prometheus metrics, on a port of their own that no proxy forwards to."""

import asyncio
import contextlib
import logging
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import get_args

import prometheus_client as prometheus
from prometheus_client.core import CounterMetricFamily, Metric
from prometheus_client.registry import Collector

from orbcade.core.jobs import Lane
from orbcade.server.errors import port_unavailable
from orbcade.server.state import ServerState

_LAG_SAMPLE_SECONDS = 0.1
_SAMPLES_A_PROBE = 50
_BUCKETS = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5)


class _Counts(Collector, logging.Handler):
    """Play counts in plain dictionaries, which cost a tenth of what the library's counters do."""

    def __init__(self, state: ServerState) -> None:
        logging.Handler.__init__(self, logging.WARNING)
        self._services = state.services
        self._logged = Counter[str]()

    def emit(self, record: logging.LogRecord) -> None:
        self._logged[record.levelname.lower()] += 1

    def collect(self) -> Iterator[Metric]:
        requests = {
            str(kind.__struct_config__.tag): count
            for kind, count in dict(self._services.requests).items()
        }
        yield _counter("requests", "Requests from pages", "type", requests)
        yield _counter("refusals", "Requests that failed", "code", self._services.refusals)
        yield _counter("log_lines", "Warnings and errors in the log", "level", self._logged)


def _counter(name: str, meaning: str, label: str, counts: Mapping[str, int]) -> Metric:
    family = CounterMetricFamily(f"orbcade_{name}", meaning, labels=[label])
    # Copied at once, since the event loop goes on counting while this thread reads.
    for value, count in dict(counts).items():
        family.add_metric([value], count)
    return family


class Metrics:
    def __init__(self, state: ServerState, version: str) -> None:
        self._state = state
        self._registry = registry = prometheus.CollectorRegistry()
        self._counts = _Counts(state)
        registry.register(self._counts)
        prometheus.ProcessCollector(registry=registry)
        prometheus.Info("orbcade", "The release", registry=registry).info({"version": version})
        for name, meaning, read in (
            ("sockets", "Open pages", state.authenticator.connected.__len__),
            ("open_games", "Open games, outside rooms", state.services.open_games.__len__),
            ("open_rooms", "Open rooms", state.services.rooms.__len__),
            ("leases", "Rooms and profiles owned", lambda: state.coordination.lease_count),
        ):
            self._gauge(name, meaning).set_function(read)
        self._ready = self._gauge("ready", "1 if /readyz would answer 200")
        self._jobs = self._gauge("jobs", "Addresses that have jobs running or queued", "lane")
        self._lag = self._histogram("loop_lag", "How late the event loop wakes")
        self._probe = self._histogram("database_probe", "The readiness check's query")

    @contextlib.contextmanager
    def served(self, host: str, port: int) -> Iterator[int]:
        """Yields the port."""
        try:
            server, _ = prometheus.start_http_server(port, host, self._registry)
        except OSError as error:
            raise port_unavailable(port, error) from error
        logging.getLogger().addHandler(self._counts)
        try:
            yield server.server_port
        finally:
            logging.getLogger().removeHandler(self._counts)
            server.shutdown()
            server.server_close()

    async def sample(self) -> None:
        while True:
            with self._probe.time():
                self._ready.set(await self._state.is_ready())
            for lane in get_args(Lane):
                self._jobs.labels(lane).set(self._state.pool.waiting(lane))
            for _ in range(_SAMPLES_A_PROBE):
                due = time.monotonic() + _LAG_SAMPLE_SECONDS
                await asyncio.sleep(_LAG_SAMPLE_SECONDS)
                self._lag.observe(max(time.monotonic() - due, 0))

    def _gauge(self, name: str, meaning: str, *labels: str) -> prometheus.Gauge:
        return prometheus.Gauge(f"orbcade_{name}", meaning, labels, registry=self._registry)

    def _histogram(self, name: str, meaning: str) -> prometheus.Histogram:
        return prometheus.Histogram(
            f"orbcade_{name}_seconds", meaning, buckets=_BUCKETS, registry=self._registry
        )
