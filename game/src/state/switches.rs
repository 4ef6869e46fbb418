//! Where the versions of the engine differ.

/// A version of the engine: one switch for each way in which it departs from DOS 3.4. What belongs
/// to the game being played is in its `Campaign`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Dungeon Master has the figures of its first Atari ST release for actions, spells and creatures.
    pub(crate) first_figures: bool,

    // The timeline
    /// Events of one kind run strictly by priority and then oldest first, whatever their slots.
    pub(crate) events_have_serials: bool,
    /// A new event takes the lowest free slot, not the one freed last.
    pub(crate) events_take_lowest_slot: bool,
    /// A signal to close no longer outranks one to open.
    pub(crate) signals_rank_alike: bool,
    /// An event that does nothing comes round every 300 ticks.
    pub(crate) watchdog: bool,

    // The dungeon
    /// Full tables of things and of active groups grow, and nothing is discarded.
    pub(crate) tables_grow: bool,
    /// A pit that is already open ignores a signal to open.
    pub(crate) open_pits_ignore_opening: bool,
    /// Non-material creatures hold a false wall open, and material ones do not.
    pub(crate) ghosts_hold_false_walls: bool,
    pub(crate) false_walls_have_random_ornaments: bool,
    /// An inscription replaces only a random ornament, and a floor sensor's ornament also shows
    /// under a door and is not erased by a later sensor that has none.
    pub(crate) sensor_ornaments_always_show: bool,
    /// Stairs lead out to the first open side, whichever way they run, and with none, the way that
    /// the party faces.
    pub(crate) stairs_lead_to_first_opening: bool,
    /// A thing follows up to 1,000 teleporters and pits, not 99.
    pub(crate) long_chains: bool,
    /// A teleporter turns objects that missiles drop, and not those that are put down.
    pub(crate) teleporters_turn_landing_objects: bool,
    /// Explosions fall down pits and do not press plates.
    pub(crate) explosions_fall: bool,
    /// At most 31 groups wait for one square.
    pub(crate) waiting_groups_are_limited: bool,
    pub(crate) stairs_sensors_are_dead: bool,
    /// Version sensors see 2.0, not 3.4.
    pub(crate) older_version: bool,
    /// Only the first portrait on a wall answers a touch, and taking its champion switches off
    /// every sensor on that side.
    pub(crate) mirrors_own_their_side: bool,
    /// A gate rotates its own side of the wall, not the side that was signalled.
    pub(crate) gates_rotate_own_side: bool,
    pub(crate) launched_missiles_never_tire: bool,
    /// An empty hand cannot drink at a fountain.
    pub(crate) fountains_need_a_vessel: bool,

    // Champions
    /// Luck may fall to 10, and statistics below 30 are taken as written.
    pub(crate) low_statistics_allowed: bool,
    /// A statistic that a curse pushed below 0 counts as 0, not as over 240.
    pub(crate) statistics_do_not_wrap: bool,
    /// The first champion becomes the caster only once chosen.
    pub(crate) candidates_cannot_cast: bool,
    /// A champion's own scrolls and potions never start in the second pouch.
    pub(crate) second_pouch_starts_empty: bool,
    /// Times are compared with their sign, which shows before the first fight and after long rests.
    pub(crate) signed_times: bool,
    /// A new level gives less anti-magic, and at least one more stamina.
    pub(crate) other_level_gains: bool,
    /// Fatigue starts from the full value at half stamina, not from above it.
    pub(crate) smooth_fatigue: bool,
    pub(crate) the_dead_pay_for_steps: bool,
    /// Agility has no floor of 2, and its limits are drawn lowest first.
    pub(crate) other_agility_roll: bool,
    /// A weak champion is hampered by a heavy weapon like any other.
    pub(crate) heavy_weapons_hamper_the_weak: bool,
    /// Luck is rolled on its value, not on twice that.
    pub(crate) weaker_luck: bool,
    /// A step refreshes the whole trail, and all of it fades.
    pub(crate) whole_trail_refreshes: bool,
    /// A tired champion uses water as fast as food.
    pub(crate) thirstier_when_tired: bool,
    pub(crate) ninjas_do_not_soften_falls: bool,
    /// Blows at a candidate, or after the game is won, count as having hurt.
    pub(crate) harmless_blows_count: bool,
    /// A dose of 0 ends the poisoning.
    pub(crate) empty_doses_end: bool,
    /// A dying champion's menu closes only if the action hand held something.
    pub(crate) menus_outlive_champions: bool,
    /// A candidate does not keep a dead party's game going.
    pub(crate) candidates_are_not_alive: bool,
    /// Bones name their owner outside their charges, and rebirth starts a tick sooner.
    pub(crate) bones_are_tracked: bool,
    /// Eating raises food and water to at least -1023.
    pub(crate) eating_ends_starvation: bool,
    /// Changing equipment leaves an open chest's gaps as they are.
    pub(crate) chests_keep_gaps: bool,
    /// The light is worked out whenever torches would burn, and from the party's hands alone.
    pub(crate) light_is_always_recomputed: bool,

    // Actions and spells
    /// An action's defence replaces the last one's, so that none lingers.
    pub(crate) defence_does_not_add_up: bool,
    /// The level's difficulty counts once, darkness not at all, and any bar can be cleared.
    pub(crate) easier_to_hit: bool,
    /// Glancing blows and critical hits do less.
    pub(crate) weaker_blows: bool,
    /// A hit is paid for before it lands, and provokes the group only if it kills.
    pub(crate) only_kills_provoke: bool,
    /// A shot's accuracy is its decay.
    pub(crate) inaccurate_shots: bool,
    /// Shots and spells do not hold the party's steps back.
    pub(crate) only_throws_hold_steps: bool,
    /// A bolt whose event takes the first slot earns half the experience.
    pub(crate) first_slot_halves_bolt_experience: bool,
    /// Healing gets one round more than the mana pays for.
    pub(crate) free_last_heal: bool,
    pub(crate) longer_magic_torch: bool,
    pub(crate) shorter_invisibility: bool,

    // Creatures
    pub(crate) imaginary_walls_stop_smell: bool,
    /// Sight has a fixed range, and invisibility works.
    pub(crate) fixed_sight: bool,
    /// Wary creatures also shun teleporters that would not take them.
    pub(crate) wary_of_all_teleporters: bool,
    /// Short creatures cannot pass under a half-closed door.
    pub(crate) no_ducking_under_doors: bool,
    /// A creature on another level is wary by its own kind, not by that of the last to think.
    pub(crate) distant_groups_know_their_kind: bool,
    /// The Couatl's wings are drawn like any other mirroring.
    pub(crate) silent_wings: bool,
    pub(crate) creatures_without_health_die: bool,
    pub(crate) casters_need_a_straight_line: bool,
    /// A lone creature in the back row never steps to the centre.
    pub(crate) lone_creatures_hang_back: bool,
    /// A group that roams into the party sometimes walks on.
    pub(crate) roamers_may_pass_by: bool,
    /// Creatures with no spell of their own cast nothing, not fireballs.
    pub(crate) no_default_spell: bool,
    /// An attack draws for the spell and the blow alike.
    pub(crate) attacks_draw_for_both: bool,
    /// Darkness and invisibility do not improve a creature's aim, and any aim can be dodged.
    pub(crate) plain_creature_aim: bool,
    /// A Giggler never tries the action hand, and wastes a draw.
    pub(crate) clumsier_thieves: bool,
    /// A death leaves the group's own think event as it is.
    pub(crate) deaths_spare_group_events: bool,
    /// Generators check the kind and number of creatures, and draw health from 24 bits.
    pub(crate) careful_generators: bool,
    /// Lord Chaos counts the cages round him unevenly, and hops up to two squares from FUSE.
    pub(crate) nimbler_lord_chaos: bool,
    /// The fusing is quicker and ends with the Grey Lord's speech.
    pub(crate) ending_has_speech: bool,

    // Missiles
    pub(crate) distant_missiles_keep_pace: bool,
    /// Half of an object's weight adds to its hit, not all.
    pub(crate) lighter_missiles: bool,
    pub(crate) weaker_lightning: bool,
    /// A poison bolt has a power of 1 and does not burst.
    pub(crate) weaker_poison_bolt: bool,
    /// Energy, not accuracy, takes an object through a portcullis.
    pub(crate) energy_passes_portcullis: bool,
    /// A blast is 1 weaker, and one that is resisted leaves the missile's outcome standing.
    pub(crate) weaker_blasts: bool,
}
