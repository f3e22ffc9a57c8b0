API_APPS = ["drf_spectacular"]  # not its sidecar, whose megabytes every start would collect: see browsing.py
REST_FRAMEWORK = {
    "COERCE_DECIMAL_TO_STRING": False,
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "cpc.accounts.tokens.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "cpc.api.wire.AlwaysJSON",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_PARSER_CLASSES": ["cpc.api.wire.JSONParser"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticatedOrReadOnly"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "cpc.api.endpoints.refusal",
    "URL_FORMAT_OVERRIDE": None,
}
DESCRIPTION = """\
Anyone may read a published tournament. To write, or to read a private one, send the token of one of its
officials or directors as `Authorization: Bearer TOKEN`. Make one on [API tokens](/tokens/).

**Event streams.** Put `/live` before the path of any GET, as in `/live/api/v1/games/1/`, with the same token
if it needs one. The answer is a `text/event-stream`. It sends that endpoint's JSON as one `data:` message at
once, and again whenever it changes. It sends `event: heartbeat` every 10 seconds, and ends when access ends.

The [manual](/manual/api.md) has examples.
"""
SPECTACULAR_SETTINGS = {
    "TITLE": "CPC Tracker",
    "DESCRIPTION": DESCRIPTION,
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "DEFAULT_GENERATOR_CLASS": "cpc.api.schema.Generator",
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enum_id_removal",
        "cpc.api.log_schema.add_log_types",
        "cpc.api.schema.add_refusals",
    ],
    "AUTHENTICATION_WHITELIST": ["cpc.accounts.tokens.BearerAuthentication"],
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "SORT_OPERATIONS": False,
}
