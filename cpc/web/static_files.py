"""Static files, named by their hashes so that a phone may keep them for good."""

from whitenoise.storage import CompressedManifestStaticFilesStorage


class Storage(CompressedManifestStaticFilesStorage):
    """The console's modules import each other by those names too, so no phone mixes two releases.

    Django's own switch for this would also rewrite the bundles of other packages.
    """

    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("console/*.js", ((r'(?P<matched>from "(?P<url>\./[^"]+)";)', 'from "%(url)s";'),)),
    )
