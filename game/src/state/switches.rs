//! Where the editions of the game differ.

macro_rules! switches {
    ($($(#[$meta:meta])* $name:ident,)*) => {
        /// One switch for each way in which an edition departs from DOS 3.4.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Rules {
            $($(#[$meta])* pub(crate) $name: bool,)*
        }

        impl Rules {
            /// Dungeon Master 3.4 for DOS.
            pub const DOS: Self = Self { $($name: false,)* };

            /// The Atari ST game as CSBWin plays it.
            pub const CSBWIN: Self = Self { $($name: true,)* };
        }
    };
}

impl Default for Rules {
    fn default() -> Self {
        Self::DOS
    }
}

switches! {
    // The timeline
    /// Events of one kind run strictly by priority and then oldest first, whatever their slots.
    events_have_serials,
    /// A new event takes the lowest free slot, not the one freed last.
    events_take_lowest_slot,
    /// A signal to close no longer outranks one to open.
    signals_rank_alike,
    /// An event that does nothing comes round every 300 ticks.
    watchdog,

    // The dungeon
    /// Full tables of things and of active groups grow, and nothing is discarded.
    tables_grow,
    /// A pit that is already open ignores a signal to open.
    open_pits_ignore_opening,
    /// Non-material creatures hold a false wall open, and material ones do not.
    ghosts_hold_false_walls,
    false_walls_have_random_ornaments,
    /// An inscription replaces only a random ornament, and a floor sensor's ornament also shows
    /// under a door and is not erased by a later sensor that has none.
    sensor_ornaments_always_show,
    /// Stairs lead out to the first open side, whichever way they run.
    stairs_lead_to_first_opening,
    /// A thing follows up to 1,000 teleporters and pits, not 99.
    long_chains,
    /// A teleporter turns objects that missiles drop, and not those that are put down.
    teleporters_turn_landing_objects,
    /// Explosions fall down pits and do not press plates.
    explosions_fall,
    /// At most 31 groups wait for one square.
    waiting_groups_are_limited,
    stairs_sensors_are_dead,
    /// Version sensors see 2.0, not 3.4.
    older_version,
    /// Only the first portrait on a wall answers a touch, and taking its champion switches off
    /// every sensor on that side.
    mirrors_own_their_side,
    /// A gate rotates its own side of the wall, not the side that was signalled.
    gates_rotate_own_side,
    launched_missiles_never_tire,
    /// An empty hand cannot drink at a fountain.
    fountains_need_a_vessel,

    // Champions
    /// Luck may fall to 10, and statistics below 30 are taken as written.
    low_statistics_allowed,
    /// A statistic that a curse pushed below 0 counts as 0, not as over 240.
    statistics_do_not_wrap,
    /// The first champion becomes the caster only once chosen.
    candidates_cannot_cast,
    /// A champion's own scrolls and potions never start in the second pouch.
    second_pouch_starts_empty,
    /// Times are compared with their sign, which shows before the first fight and after long rests.
    signed_times,
    /// A new level gives less anti-magic, and at least one more stamina.
    other_level_gains,
    /// Fatigue starts from the full value at half stamina, not from above it.
    smooth_fatigue,
    the_dead_pay_for_steps,
    /// Agility has no floor of 2, and its limits are drawn lowest first.
    other_agility_roll,
    /// A weak champion is hampered by a heavy weapon like any other.
    heavy_weapons_hamper_the_weak,
    /// Luck is rolled on its value, not on twice that.
    weaker_luck,
    /// A step refreshes the whole trail, and all of it fades.
    whole_trail_refreshes,
    /// A tired champion uses water as fast as food.
    thirstier_when_tired,
    ninjas_do_not_soften_falls,
    /// Blows at a candidate, or after the game is won, count as having hurt.
    harmless_blows_count,
    /// A dose of 0 ends the poisoning.
    empty_doses_end,
    /// A dying champion's menu closes only if the action hand held something.
    menus_outlive_champions,
    /// A candidate does not keep a dead party's game going.
    candidates_are_not_alive,
    /// Bones name their owner outside their charges, and rebirth starts a tick sooner.
    bones_are_tracked,
    /// Eating raises food and water to at least -1023.
    eating_ends_starvation,
    /// Changing equipment leaves an open chest's gaps as they are.
    chests_keep_gaps,
    /// The light is worked out whenever torches would burn, and from the party's hands alone.
    light_is_always_recomputed,

    // Actions and spells
    /// Actions and spells have the Atari game's costs, skills and rewards.
    atari_actions,
    /// An action's defence replaces the last one's, so that none lingers.
    defence_does_not_add_up,
    /// The level's difficulty counts once, darkness not at all, and any bar can be cleared.
    easier_to_hit,
    /// Glancing blows and critical hits do less.
    weaker_blows,
    /// A hit is paid for before it lands, and provokes the group only if it kills.
    only_kills_provoke,
    /// A shot's accuracy is its decay.
    inaccurate_shots,
    /// Shots and spells do not hold the party's steps back.
    only_throws_hold_steps,
    /// A bolt whose event takes the first slot earns half the experience.
    first_slot_halves_bolt_experience,
    /// Healing gets one round more than the mana pays for.
    free_last_heal,
    longer_magic_torch,
    shorter_invisibility,

    // Creatures
    /// Creatures have the Atari game's courage, sight and reach.
    atari_creatures,
    imaginary_walls_stop_smell,
    /// Sight has a fixed range, and invisibility works.
    fixed_sight,
    /// Wary creatures also shun teleporters that would not take them.
    wary_of_all_teleporters,
    /// Short creatures cannot pass under a half-closed door.
    no_ducking_under_doors,
    /// A creature on another level is wary by its own kind, not by that of the last to think.
    distant_groups_know_their_kind,
    /// The Couatl's wings are drawn like any other mirroring.
    silent_wings,
    creatures_without_health_die,
    casters_need_a_straight_line,
    /// A lone creature in the back row never steps to the centre.
    lone_creatures_hang_back,
    /// A group that roams into the party sometimes walks on.
    roamers_may_pass_by,
    /// Creatures with no spell of their own cast nothing, not fireballs.
    no_default_spell,
    /// An attack draws for the spell and the blow alike.
    attacks_draw_for_both,
    /// Darkness and invisibility do not improve a creature's aim, and any aim can be dodged.
    plain_creature_aim,
    /// A Giggler never tries the action hand, and wastes a draw.
    clumsier_thieves,
    /// A death leaves the group's own think event as it is.
    deaths_spare_group_events,
    /// Generators check the kind and number of creatures, and draw health from 24 bits.
    careful_generators,
    /// Lord Chaos counts the cages round him unevenly, and hops up to two squares from FUSE.
    nimbler_lord_chaos,
    /// The fusing is quicker and ends with the Grey Lord's speech.
    ending_has_speech,

    // Missiles
    distant_missiles_keep_pace,
    /// Half of an object's weight adds to its hit, not all.
    lighter_missiles,
    weaker_lightning,
    /// A poison bolt has a power of 1 and does not burst.
    weaker_poison_bolt,
    /// Energy, not accuracy, takes an object through a portcullis.
    energy_passes_portcullis,
    /// A blast is 1 weaker, and one that is resisted leaves the missile's outcome standing.
    weaker_blasts,
}
