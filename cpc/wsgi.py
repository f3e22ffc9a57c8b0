"""Django alone, without streams or the page cache. `cpc serve` puts the front layer before it."""

import os

import django
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cpc.settings")
django.setup()
call_command("collectstatic", interactive=False, verbosity=0)  # names each file by its hash, and gzips it
application = get_wsgi_application()
