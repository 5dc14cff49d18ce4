"""What every rig would otherwise compile afresh: its routes, its templates and its SQL.

Each rig still has an app, an engine and a database of its own. Nothing here holds a test's data.
"""

import threading
from functools import cached_property
from unittest import mock

from flask import Flask
from jinja2 import BytecodeCache
from sqlalchemy.util import LRUCache
from werkzeug.routing import Map

from host.server.app import create_app

_maps = {}
_compiling = threading.Lock()
_templates = {}
_dialects = {}
_statements = LRUCache(2000)


class _SharedMap(Map):
    """Only lists its rules. The first map with such a list compiles it, and answers for all."""

    def __init__(self, **options):
        super().__init__(**options)
        self._listed = []

    def add(self, rulefactory):
        assert "_compiled" not in vars(self), "Add routes before the app is first used"
        self._listed.append(rulefactory)

    @cached_property
    def _compiled(self):
        key = tuple(
            (rule.rule, rule.endpoint, frozenset(rule.methods), repr(rule.defaults))
            for rule in self._listed
        )
        with _compiling:
            if key not in _maps:
                for rule in self._listed:
                    super().add(rule)
                # This map as a plain `Map`, which does the work itself.
                _maps[key] = super()
        return _maps[key]

    def bind(self, *args, **options):
        return self._compiled.bind(*args, **options)

    def bind_to_environ(self, *args, **options):
        return self._compiled.bind_to_environ(*args, **options)

    def iter_rules(self, endpoint=None):
        return self._compiled.iter_rules(endpoint)


class _SharedTemplates(BytecodeCache):
    def load_bytecode(self, bucket):
        bucket.code = _templates.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        _templates[bucket.key, bucket.checksum] = bucket.code


def app_for(runtime):
    """The real `create_app`, with routes and templates that are compiled once."""
    with mock.patch.object(Flask, "url_map_class", _SharedMap):
        app = create_app(runtime)
    app.jinja_env.bytecode_cache = _SharedTemplates()
    return app


def share_statements(engine):
    """Call before the engine's first connection. SQLAlchemy keeps SQL for each dialect object."""
    # PostgreSQL's dialect learns about its server, and few tests use it.
    if engine.name == "sqlite":
        engine.dialect = _dialects.setdefault(engine.driver, engine.dialect)
        engine.update_execution_options(compiled_cache=_statements)
