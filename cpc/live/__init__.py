"""The small ASGI layer in front of Django: live streams, and a cache of public pages.

It bypasses Django's middleware, so it only ever repeats what Django rendered, headers included.
"""
