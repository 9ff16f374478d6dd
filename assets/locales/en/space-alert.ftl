## Names

sa-crew = Crew
sa-member = { $number ->
        [1] Captain
        [2] Comms
        [3] Security
       *[other] Crew { $number }
    }
sa-android = Android { $number }
sa-threat-with-token = { $name } (T+{ $turn })
sa-turn = Turn { $turn }
sa-phase = Phase { $phase }
sa-entering = No clock
sa-resolution = Resolution
sa-zone = { $zone ->
        [red] red
        [white] white
       *[blue] blue
    }
sa-station = { $station ->
        [upper-red] upper red
        [upper-white] the bridge
        [upper-blue] upper blue
        [lower-red] lower red
        [lower-white] lower white
       *[lower-blue] lower blue
    }
sa-shield = the { sa-zone } shield
sa-reactor = { $zone ->
        [white] the central reactor
       *[other] the { sa-zone } reactor
    }
sa-cannon = { $station ->
        [upper-red] red heavy laser
        [upper-white] white heavy laser
        [upper-blue] blue heavy laser
        [lower-red] red light laser
        [lower-white] pulse cannon
       *[lower-blue] blue light laser
    }
sa-rocket = rocket
sa-interceptors = interceptor wing
sa-action = { $action ->
        [red] Move red
        [blue] Move blue
        [lift] Gravolift
        [A] A
        [B] B
        [C] C
        [bots] Battlebots
        [heroic-A] Heroic A
        [heroic-B] Heroic B
       *[heroic-bots] Heroic Battlebots
    }
sa-action-to = Heroic move to { $station }
sa-mode = { $mode ->
        [TestRun] Test run
        [Simulation] Simulation
        [AdvancedSimulation] Advanced simulation
       *[Mission] Mission
        [ShortMission] Short mission
    }
sa-tile = { $tile ->
        [upper-weapon] the heavy laser loses 1 strength
        [lower-weapon] { $zone ->
            [white] the pulse cannon now reaches distance 1 only
           *[other] the light laser loses 1 strength
        }
        [shield] the shield holds 1 cube less
        [reactor] the reactor holds 1 cube less
        [gravolift] the gravolift now always delays
       *[structure] structural damage
    }

## The soundtrack

sa-call-threat = Time T+{ $turn }. { $serious ->
        [1] Serious
       *[0] Common
    } { $lane ->
        [internal] internal threat
        [red] threat, red zone
        [white] threat, white zone
       *[blue] threat, blue zone
    }: { $name }.
sa-call-unconfirmed = Unconfirmed report for T+{ $turn }. A crew of four ignores it.
sa-call-incoming-data = Incoming data. Each player draws a card.
sa-call-transfer = Data transfer. Each player may give one card.
sa-call-transfer-closed = The data transfer has closed.
sa-call-communications-down = Communications down. No talking.
sa-call-communications-restored = Communications restored.
sa-time-left = { $seconds ->
        [60] one minute
       *[other] { $seconds } seconds
    }
sa-call-phase-ends-in = Phase { $phase } ends in { sa-time-left }.
sa-call-operation-ends-in = Planning ends in { sa-time-left }.
sa-call-phase-ended = Phase { $phase } has ended. Phase { $next } begins.
sa-call-operation-ended = Planning has ended. All boards are locked.

## The log of the planning round

sa-log-briefed = Trajectories: T{ $red } in red, T{ $white } in white, T{ $blue } in blue and T{ $internal } inside.
sa-log-call = { $time } { $call }
sa-log-moved-on = { $who } moves on early to phase { $phase }.
sa-log-android = { $who } programs { $android } with { $action } in slot { $slot }.
sa-log-gave = { $who } gives a card to { $to }.
sa-log-done = { $who } is done.
sa-log-aid = The forecast is switched on, so this mission counts as practice.

## Refusals

sa-no-seat = No such seat
sa-no-seat-why = Nobody sits there in this game.
sa-no-more = The mission is over
sa-no-more-why = Nothing more can be played.
sa-no-planning = The boards are locked
sa-no-planning-why = Cards are laid only during the planning round.
sa-no-resolving = Planning is not over
sa-no-resolving-why = The boards are resolved when the last phase has ended.
sa-no-entering = The table is fixed
sa-no-entering-why = Only a table game can be changed, and only before it is resolved.
sa-no-slot = No such slot
sa-no-slot-why = This mission’s boards do not have that slot.
sa-no-card = The slot is empty
sa-no-card-why = There is no card there to pick up.
sa-no-reach = Not your board
sa-no-reach-why = Cards cannot be laid on the board of { $owner }, or moved to it, from here.
sa-no-hand = Not in your hand
sa-no-hand-why = You can only play a card that you hold.
sa-no-phase = That slot is locked
sa-no-phase-why = Only slots { $first } to { $last } are open here.
sa-no-taking-back = An android’s card stays
sa-no-taking-back-why = Once it is laid, it cannot be turned, moved or taken back.
sa-no-heroic = Not this member’s heroic card
sa-no-heroic-why = A heroic card goes only on the board of the crew member who got it.
sa-no-mode = Not in this training mode
sa-no-mode-why = { $mode } does not use { $action }. Lay the card’s other half.
sa-no-transfer = No data transfer
sa-no-transfer-why = Cards change hands only in the 5 seconds after a data transfer is announced.
sa-no-second-gift = One card only
sa-no-second-gift-why = Each player gives at most one card in a data transfer.
sa-no-heroic-gift = Heroic cards stay
sa-no-heroic-gift-why = A heroic card cannot be given away.
sa-no-receiver = Nobody to give it to
sa-no-receiver-why = A card goes to another player. Androids have no hands.
sa-no-moving-on = No packet to pick up
sa-no-moving-on-why = You are in the last phase, or playing solo, where phases follow the clock.
sa-no-finishing = Too early
sa-no-finishing-why = Planning can end early only during the soundtrack’s last phase.
sa-no-finishing-twice = Already done
sa-no-finishing-twice-why = Planning ends when every player is done.
sa-no-rewinding = The clock runs forward
sa-no-rewinding-why = That time has passed.
sa-no-aid = The forecast is on
sa-no-aid-why = It has been switched on already.
sa-no-table = Not a legal table

## The end

sa-won = The ship jumps to safety
sa-won-how = The crew scores { $score }.
sa-won-aided = The crew scores { $score }, as practice, since the forecast was used.
sa-lost = The ship is lost
sa-loss-tiles = { $threat } deals a seventh damage to the { $zone } zone, and the ship breaks up.
sa-loss-doom = { $threat } { $doom ->
        [TakenOver] takes over the ship.
        [BrokenApart] breaks the ship apart.
       *[Destroyed] destroys the ship.
    }
sa-score = Score
sa-score-destroyed = Threats destroyed
sa-score-survived = Threats survived
sa-score-tiles = Damage tiles
sa-score-worst = Worst zone, again
sa-score-crew = Crew knocked out
sa-score-squads = Squads disabled
sa-score-window = Visual confirmation
sa-score-total = Total
sa-score-none = none
sa-score-part = { $name } { $number }
sa-score-phase = phase { $phase }
sa-score-squads-part = { $squads ->
        [one] one squad
       *[other] { $squads } squads
    }
sa-odds-score = Score { $score }: { $odds } ({ $percent })
sa-odds-lost = Ship lost: { $odds } ({ $percent })
sa-odds-mean = Mean score: { $mean }

## Faults in a file

sa-irregular = Note: { $fault } The table is resolved as it stands.
sa-board-length = A board has 12 slots, and this one has { $found }. Write "-" for an empty slot.
sa-unknown-action = There is no action “{ $word }”.
sa-unknown-card = There is no threat card “{ $word }”.
sa-unknown-soundtrack = There is no soundtrack “{ $word }”.
sa-card-stations = An internal threat needs at least one station, and an external one has none.
sa-card-is-internal = { $card } ({ $code }) is an internal threat, so its zone is “internal”.
sa-card-is-external = { $card } ({ $code }) is an external threat, so its zone is red, white or blue.
sa-card-wrong-deck = { $card } ({ $code }) is not from the deck that this announcement names.
sa-card-twice = { $card } ({ $code }) is used twice, and the box has one.
sa-card-misnamed = { $code } is “{ $card }”, and not “{ $word }”. Mend the code or the name.
sa-card-beyond-mode = This mode has no action that can fight “{ $card }” ({ $code }). Choose a later mode or another threat.
sa-pile-length = The { $zone } pile needs all 6 damage tiles, and has { $found }.
sa-tile-twice = The { $zone } pile has only one “{ $tile }” tile.
sa-trajectory-twice = Trajectory T{ $number } is used twice, and the box has one.
sa-too-many = At most { $most } belong here.
sa-no-such-member = The crew has only { $crew } members.
sa-crew-size = A crew has 4 or 5 members, androids included, and this one has { $found }.
sa-token-too-late = The last time token is { $last }.
sa-token-twice = Two threats have time token { $turn }.
sa-action-not-in-mode = “{ $action }” cannot be played in this slot in this training mode.
sa-heroic-twice = A crew member has only one heroic card.
sa-action-too-often = The box has too few cards to lay “{ $action }” as well.
sa-phase-ends = This needs the ends of { $phases } phases, in rising seconds from 1 to { $longest }.
sa-outside-soundtrack = This must come after second 0 and before the end, at second { $end }.
sa-threats-out-of-order = Threats are announced in the order of their turns, at most one for each turn.
sa-test-run-is-white = A test run uses white threats only.
sa-deck-runs-out = The threat deck has too few cards for these announcements.
sa-fields-clash = “{ $field }” cannot be given together with “{ $other }”.
