import base64
from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from games.rules.core.errors import Malformed
from games.rules.log import BadEvent
from games.selectors import exports, game_log
from games.services.imports import doubts, import_game
from tournaments import changes
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.forms.fields import problems_on
from tournaments.models import Role, Team, Tournament
from tournaments.services.importing import Import
from tournaments.services.imports import RosterImport, TeamsImport
from tournaments.services.result_imports import ResultsImport
from tournaments.services.team_imports import Remark
from tournaments.sheets.exports import roster_sheet
from tournaments.sheets.findings import NotImported
from tournaments.sheets.grid import MOST_BYTES
from tournaments.sheets.reading import Choices
from tournaments.sheets.writing import FORMATS
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.confirming import confirm, seal
from tournaments.web.grids import GridPage, choices_in
from tournaments.web.pages import as_id, following, page
from tournaments.web.preparing import Act, prepared

MOST_LINES = 200


@require_safe
def download(request: HttpRequest, slug: str, what: str, format: str) -> HttpResponse:
    from_logs = what in ("plays", "stats", "players")  # too much work to do for any passer-by
    tournament, _ = find_tournament(request.user, slug, Role.OFFICIAL if from_logs else Role.SPECTATOR)
    if what not in exports.SHEETS or format not in FORMATS:
        raise Http404
    if what == "roster" and "team" in request.GET:
        sheet = roster_sheet(tournament, get_object_or_404(tournament.teams, pk=as_id(request.GET["team"])))
    else:
        sheet = exports.SHEETS[what](tournament)
    response = HttpResponse(FORMATS[format].write(sheet), content_type=FORMATS[format].content_type)
    response["Content-Disposition"] = content_disposition_header(True, f"{slug}-{what}.{format}") or ""
    topic = changes.scores if from_logs else changes.results
    return following(request, response, changes.whole(tournament.pk), topic(tournament.pk))


class ImportForm(forms.Form):
    what = forms.ChoiceField(
        label="It holds",
        choices={"teams": "Teams", "roster": "A roster", "results": "Results", "game": "A game log"},
    )
    team = forms.ModelChoiceField(
        Team.objects.none(), label="Whose roster", required=False, empty_label="Choose a team"
    )
    create = forms.BooleanField(label="Enter any team that is missing", required=False)
    file = forms.FileField(required=False, help_text="CSV, TSV or xlsx; JSON for a game log.")
    cells = forms.CharField(
        label="Or paste the cells", required=False, strip=False, widget=forms.Textarea({"rows": 5})
    )
    # The file, between preview and confirmation.
    kept = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, request: HttpRequest, tournament: Tournament) -> None:
        super().__init__(request.POST or None, request.FILES or None, initial=request.GET.dict())
        self.fields["team"].queryset = tournament.teams.order_by("key")  # type: ignore[attr-defined]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("what") == "roster" and not data.get("team"):
            self.add_error("team", "Say whose roster it is.")
        uploaded = self._uploaded()
        if len(uploaded) > MOST_BYTES:
            raise forms.ValidationError(f"A file may be at most {MOST_BYTES:,} bytes.")
        if not self.errors and bool(uploaded) == bool(data["cells"].strip()):
            raise forms.ValidationError("Either choose a file or paste its cells.")
        return data | {"uploaded": uploaded}

    def _uploaded(self) -> bytes:
        if file := self.cleaned_data.get("file"):
            return bytes(file.read(MOST_BYTES + 1))
        try:
            return base64.b64decode(self.cleaned_data.get("kept", ""))
        except ValueError as error:
            raise forms.ValidationError("Choose the file again.") from error

    def carried(self) -> dict[str, str]:
        """What the preview must send again."""
        sent = {name: self.data.get(name, "") for name in ("what", "team", "create", "cells")}
        return sent | {"kept": base64.b64encode(self.cleaned_data["uploaded"]).decode()}

    def title(self) -> str:
        what = self.cleaned_data["what"]
        if what == "roster":
            return f"Import the roster of {self.cleaned_data['team']}"
        if what == "game":
            return "Import the game log"
        return f"Import the {what}"


@prepared
def files(request: SignedIn, slug: str) -> Act:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    form = ImportForm(request, tournament)
    if form.is_valid() and form.cleaned_data["what"] == "game":
        return partial(_import_log, request, tournament, actor, form)
    if form.is_valid():
        with problems_on(form):
            job = _read_sheet(tournament, actor, form.cleaned_data, choices_in(request.POST))
            return partial(_preview_or_save, request, job, form, _seal_of(job))
    return partial(_show, request, tournament, actor, form)


def _show(request: SignedIn, tournament: Tournament, actor: Actor, form: ImportForm) -> HttpResponse:
    return page(request, "desk/files.html", tournament, actor, form=form, formats=FORMATS)


def _read_sheet(tournament: Tournament, actor: Actor, data: dict[str, Any], choices: Choices) -> Import:
    file, pasted = data["uploaded"] or data["cells"].encode(), not data["uploaded"]
    if data["what"] == "teams":
        return TeamsImport(tournament, file, choices, pasted=pasted, actor=actor)
    if data["what"] == "roster":
        return RosterImport(data["team"], file, choices, pasted=pasted, actor=actor)
    choices.answers.setdefault("changed", "correct")  # the preview lists each correction, to be confirmed
    return ResultsImport(tournament, file, choices, create=data["create"], pasted=pasted, actor=actor)


def _seal_of(job: Import) -> str:
    """A choice may change a date or a place, and no line of the preview."""
    answers = [job.findings.answer_to(question) for question in job.findings.questions]
    return seal([(row.at, row.cells) for row in job.reading.rows()], answers)


def _preview_or_save(request: SignedIn, job: Import, form: ImportForm, as_read: str) -> HttpResponse:
    lines, sealed = [], ""
    try:
        with changes.locked(job.tournament.slug):
            lines = job.save()
            sealed, reasons = seal(as_read, lines), []
            if request.POST.get("confirmed") == sealed:
                messages.success(request, f"{form.title()}: done.")
                return redirect("files", job.tournament.slug)
            transaction.set_rollback(True)
    except NotImported:
        reasons = job.reasons()
    except Problem as problem:
        reasons = [str(problem)]
    return page(
        request,
        "desk/import.html",
        job.tournament,
        job.actor,
        title=form.title(),
        job=job,
        grid=GridPage(job, request.POST.get("show", "")),
        carried=form.carried().items(),
        reasons=reasons,
        doubts=job.doubts() + [line for line in lines if _is_a_doubt(line)],
        lines=[line for line in lines if not _is_a_doubt(line)],
        not_used=job.not_used(),
        most_lines=MOST_LINES,
        overtaken="confirmed" in request.POST,
        seal=sealed,
    )


def _is_a_doubt(line: str) -> bool:
    return isinstance(line, Remark) and line.is_a_doubt


def _import_log(request: SignedIn, tournament: Tournament, actor: Actor, form: ImportForm) -> HttpResponse:
    data = form.cleaned_data
    file = data["uploaded"] or data["cells"].encode()
    warnings: list[str] = []  # a log has no lines of its own

    def bring() -> None:
        try:
            if data["create"]:
                warnings.extend(doubts(tournament=tournament, file=file, actor=actor))
            import_game(tournament=tournament, file=file, create=data["create"], actor=actor)
        except (Malformed, BadEvent) as error:
            raise Problem(f"{error} Nothing was saved.") from error

    with problems_on(form):
        return confirm(
            request,
            tournament,
            actor,
            form.title(),
            bring,
            warnings=warnings,
            if_nothing="Everything in it is here already.",
            fields={"kept": form.carried()["kept"]} if data["file"] else {},
        )
    return _show(request, tournament, actor, form)


@login_required
@require_safe
def score_sheet(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.OFFICIAL)
    return page(
        request, "print/score_sheet.html", tournament, actor, rules=game_log.read_rules(tournament.rules)
    )
