import django.core.validators
import django.db.models.deletion
from decimal import Decimal
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Coach',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60)),
                ('key', models.TextField(unique=True)),
            ],
        ),
        migrations.CreateModel(
            name='RuleSet',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60, unique=True)),
                ('rules', models.JSONField()),
                ('weight_limit', models.DecimalField(decimal_places=3, max_digits=5)),
            ],
        ),
        migrations.CreateModel(
            name='Tournament',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('slug', models.SlugField(unique=True)),
                ('name', models.CharField(max_length=100)),
                ('venue', models.CharField(blank=True, max_length=100)),
                ('starts_on', models.DateField(blank=True, null=True, verbose_name='first day')),
                ('weight_limit', models.DecimalField(decimal_places=3, default=Decimal('4.0'), max_digits=5)),
                ('rules', models.JSONField(default=dict)),
                ('ranking', models.JSONField(default=dict)),
                ('boards', models.PositiveSmallIntegerField(default=4)),
                ('minutes_a_game', models.PositiveSmallIntegerField(default=120)),
                ('time_zone', models.CharField(default='UTC', max_length=64)),
                ('published', models.BooleanField(default=False)),
                ('revision', models.PositiveBigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name='Sanction',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('starts_on', models.DateField()),
                ('ends_on', models.DateField(null=True)),
                ('reason', models.CharField(max_length=200)),
                ('lifted', models.BooleanField(default=False)),
                ('coach', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='sanctions', to='tournaments.coach')),
            ],
        ),
        migrations.CreateModel(
            name='Stage',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('order', models.PositiveSmallIntegerField()),
                ('name', models.CharField(max_length=60)),
                ('format', models.CharField(choices=[('pools', 'Pools'), ('challenge', 'Open challenge'), ('swiss', 'Swiss'), ('single', 'Single elimination'), ('double', 'Double elimination')], max_length=9)),
                ('skips', models.PositiveSmallIntegerField(default=0)),
                ('twice', models.BooleanField(default=False)),
                ('rounds', models.PositiveSmallIntegerField(null=True)),
                ('counted_games', models.PositiveSmallIntegerField(null=True)),
                ('most_meetings', models.PositiveSmallIntegerField(null=True)),
                ('closed', models.BooleanField(default=False)),
                ('third_place', models.BooleanField(default=False)),
                ('no_ties', models.BooleanField(default=False)),
                ('decisions', models.JSONField(default=list)),
                ('source', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.stage')),
                ('tournament', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='stages', to='tournaments.tournament')),
            ],
            options={
                'ordering': ['order'],
            },
        ),
        migrations.CreateModel(
            name='Team',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60, verbose_name='team name')),
                ('key', models.TextField()),
                ('short_name', models.CharField(blank=True, max_length=14)),
                ('contact', models.CharField(blank=True, max_length=200)),
                ('colour', models.CharField(default='#1d4ed8', max_length=7, validators=[django.core.validators.RegexValidator('\\A#[0-9a-fA-F]{6}\\Z', 'A colour is written like #1d4ed8.')], verbose_name='main colour')),
                ('trim', models.CharField(default='#ffffff', max_length=7, validators=[django.core.validators.RegexValidator('\\A#[0-9a-fA-F]{6}\\Z', 'A colour is written like #1d4ed8.')], verbose_name='second colour')),
                ('passing', models.CharField(choices=[('ttqb', 'Passer figure (TTQB)'), ('sticks', 'Passing sticks')], default='ttqb', max_length=6, verbose_name='passing method')),
                ('seed', models.PositiveSmallIntegerField(null=True)),
                ('pool', models.CharField(blank=True, max_length=20)),
                ('left', models.CharField(blank=True, max_length=10)),
                ('left_when', models.PositiveBigIntegerField(default=0)),
                ('left_in', models.PositiveSmallIntegerField(default=0)),
                ('spare_bases', models.PositiveSmallIntegerField(default=0)),
                ('equipment', models.CharField(choices=[('unchecked', 'Not checked yet'), ('passed', 'Passed'), ('failed', 'Failed')], default='unchecked', max_length=9)),
                ('roster_revision', models.PositiveIntegerField(default=0)),
                ('overridden_faults', models.JSONField(default=list)),
                ('override_reason', models.CharField(blank=True, max_length=200)),
                ('coach', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='teams', to='tournaments.coach')),
                ('overridden_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('tournament', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='teams', to='tournaments.tournament')),
            ],
        ),
        migrations.CreateModel(
            name='Staff',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('role', models.PositiveSmallIntegerField(choices=[(0, 'Spectator'), (1, 'Official'), (2, 'Director'), (3, 'Admin')])),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='posts', to=settings.AUTH_USER_MODEL)),
                ('tournament', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='staff', to='tournaments.tournament')),
            ],
        ),
        migrations.CreateModel(
            name='Note',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(auto_now_add=True)),
                ('text', models.TextField()),
                ('by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('tournament', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='notes', to='tournaments.tournament')),
            ],
        ),
        migrations.CreateModel(
            name='Match',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField(null=True)),
                ('title', models.CharField(blank=True, max_length=60)),
                ('pool', models.CharField(blank=True, max_length=20)),
                ('round', models.PositiveSmallIntegerField(null=True)),
                ('key', models.CharField(blank=True, max_length=10)),
                ('home_source', models.CharField(blank=True, max_length=20)),
                ('away_source', models.CharField(blank=True, max_length=20)),
                ('championship', models.BooleanField(default=False)),
                ('counts', models.BooleanField(default=True)),
                ('rules', models.JSONField(null=True)),
                ('weight_limit', models.DecimalField(decimal_places=3, max_digits=5, null=True)),
                ('starts_at', models.DateTimeField(null=True)),
                ('played_on', models.DateField(null=True)),
                ('board', models.PositiveSmallIntegerField(null=True)),
                ('logged', models.JSONField(null=True)),
                ('typed', models.JSONField(null=True)),
                ('reinstated', models.BooleanField(default=False)),
                ('touched_at', models.DateTimeField(null=True)),
                ('home_awaits', models.CharField(blank=True, max_length=60)),
                ('away_awaits', models.CharField(blank=True, max_length=60)),
                ('through', models.CharField(blank=True, max_length=7)),
                ('status', models.CharField(choices=[('waiting', 'Waiting'), ('scheduled', 'Scheduled'), ('live', 'Live'), ('final', 'Final'), ('void', 'Void')], default='scheduled', max_length=9)),
                ('home_score', models.PositiveIntegerField(default=0)),
                ('away_score', models.PositiveIntegerField(default=0)),
                ('winner', models.CharField(blank=True, max_length=4)),
                ('ending', models.CharField(blank=True, max_length=16)),
                ('home_touchdowns', models.PositiveIntegerField(null=True)),
                ('away_touchdowns', models.PositiveIntegerField(null=True)),
                ('home_yards', models.IntegerField(null=True)),
                ('away_yards', models.IntegerField(null=True)),
                ('progress', models.CharField(blank=True, max_length=80)),
                ('ball', models.CharField(blank=True, max_length=4)),
                ('stage', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='matches', to='tournaments.stage')),
                ('advances', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='tournaments.team')),
                ('away', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.team')),
                ('home', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.team')),
                ('tournament', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='matches', to='tournaments.tournament')),
            ],
        ),
        migrations.CreateModel(
            name='Invitation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('digest', models.CharField(max_length=64, unique=True)),
                ('role', models.PositiveSmallIntegerField(choices=[(0, 'Spectator'), (1, 'Official'), (2, 'Director'), (3, 'Admin')])),
                ('note', models.CharField(blank=True, max_length=60)),
                ('expires_at', models.DateTimeField()),
                ('invited_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('tournament', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='invitations', to='tournaments.tournament')),
            ],
        ),
        migrations.CreateModel(
            name='Weighing',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.CharField(max_length=3)),
                ('weight', models.DecimalField(decimal_places=3, max_digits=5)),
                ('at', models.DateTimeField(auto_now_add=True)),
                ('by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('team', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='weighings', to='tournaments.team')),
            ],
        ),
        migrations.CreateModel(
            name='Seat',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('seed', models.PositiveSmallIntegerField()),
                ('pool', models.CharField(blank=True, max_length=20)),
                ('earned_by', models.JSONField(null=True)),
                ('given', models.BooleanField(default=False)),
                ('vacant', models.BooleanField(default=False)),
                ('stage', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='tournaments.stage')),
                ('team', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='seats', to='tournaments.team')),
            ],
            options={
                'ordering': ['seed'],
                'constraints': [models.UniqueConstraint(fields=('stage', 'seed'), name='one_seat_a_seed')],
            },
        ),
        migrations.CreateModel(
            name='Player',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.CharField(max_length=3)),
                ('name', models.CharField(blank=True, max_length=60)),
                ('position', models.CharField(blank=True, max_length=20)),
                ('weight', models.DecimalField(decimal_places=3, max_digits=5, null=True)),
                ('team', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='players', to='tournaments.team')),
            ],
            options={
                'ordering': ['pk'],
                'constraints': [models.UniqueConstraint(fields=('team', 'number'), name='one_player_a_number'), models.CheckConstraint(condition=models.Q(('weight__gt', 0)), name='players_have_weight')],
            },
        ),
        migrations.AddConstraint(
            model_name='team',
            constraint=models.UniqueConstraint(fields=('tournament', 'key'), name='one_team_a_name'),
        ),
        migrations.AddConstraint(
            model_name='team',
            constraint=models.UniqueConstraint(fields=('tournament', 'coach'), name='one_team_a_coach'),
        ),
        migrations.AddConstraint(
            model_name='stage',
            constraint=models.UniqueConstraint(fields=('tournament', 'order'), name='one_stage_a_place'),
        ),
        migrations.AddConstraint(
            model_name='staff',
            constraint=models.UniqueConstraint(fields=('tournament', 'user'), name='one_post_each'),
        ),
        migrations.AddConstraint(
            model_name='staff',
            constraint=models.CheckConstraint(condition=models.Q(('role__in', [1, 2])), name='staff_role'),
        ),
        migrations.AddIndex(
            model_name='match',
            index=models.Index(fields=['tournament', 'status', 'number'], name='matches_by_status'),
        ),
        migrations.AddConstraint(
            model_name='match',
            constraint=models.UniqueConstraint(fields=('tournament', 'number'), name='one_match_a_number'),
        ),
        migrations.AddConstraint(
            model_name='match',
            constraint=models.UniqueConstraint(fields=('tournament', 'board'), name='one_match_a_board'),
        ),
        migrations.AddConstraint(
            model_name='match',
            constraint=models.CheckConstraint(condition=models.Q(('home', models.F('away')), _negated=True), name='two_teams_to_a_match'),
        ),
        migrations.AddConstraint(
            model_name='match',
            constraint=models.CheckConstraint(condition=models.Q(('winner', ''), models.Q(('status', 'final'), ('winner__in', ['home', 'away'])), _connector='OR'), name='only_a_final_has_a_winner'),
        ),
    ]
