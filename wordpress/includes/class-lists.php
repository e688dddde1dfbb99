<?php
/**
 * Each post's picks, as Byway last gave them. Page views read these, and never ask Byway.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

/** A post has its usual list, whose variant is "", and one more for each set of filters that a block or shortcode has. */
final class Lists {
	/** How urgently a list is due to be fetched. */
	public const SOMETIME = 1;
	public const SOON     = 2;

	private const FRESH_FOR = HOUR_IN_SECONDS;

	/** So many more are fetched than shown, to stand in for picks that are hidden later. */
	private const SPARES = 3;

	/**
	 * The stored list with its `picks`. Its `ranker` is "" if they are only the latest posts, in place of picks.
	 * A list that is missing or old is fetched in the background.
	 *
	 * @param array<string, scalar> $filters Byway's parameters, where they differ from the site's settings.
	 */
	public static function get( int $post_id, array $filters ): ?object {
		global $wpdb;
		$list = $wpdb->get_row( $wpdb->prepare( "SELECT * FROM {$wpdb->prefix}byway_lists WHERE post_id = %d AND variant = %s", $post_id, self::variant_of( $filters ) ) );
		if ( ! $list || ( $list->due < self::SOON && $list->fetched_at < time() - self::FRESH_FOR ) ) {
			self::request( $post_id, $filters, self::SOON );
		}
		if ( ! $list || ! $list->fetched_at ) {
			return null;
		}
		$list->picks = self::picks_of( $list );
		return $list;
	}

	/** The post's own lists are out of date, and so are those that have it as a pick. */
	public static function renew_after_change( int $post_id, int $due ): void {
		self::request( $post_id, array(), $due );
		self::renew( array_merge( array( $post_id ), self::posts_that_pick( $post_id ) ), $due );
	}

	public static function renew_newest( int $count ): void {
		global $wpdb;
		self::renew( $wpdb->get_col( $wpdb->prepare( "SELECT DISTINCT post_id FROM {$wpdb->prefix}byway_lists ORDER BY post_id DESC LIMIT %d", $count ) ), self::SOMETIME );
	}

	public static function forget_reasons( int $pick_id ): void {
		global $wpdb;
		$wpdb->update( "{$wpdb->prefix}byway_picks", array( 'why' => '' ), array( 'pick_id' => $pick_id ) );
	}

	/** Takes a post out of every list and cached page, and drops its own lists. */
	public static function remove_post( int $post_id ): void {
		global $wpdb;
		$pickers = self::posts_that_pick( $post_id );
		$wpdb->delete( "{$wpdb->prefix}byway_picks", array( 'pick_id' => $post_id ) );
		$wpdb->delete( "{$wpdb->prefix}byway_picks", array( 'post_id' => $post_id ) );
		$wpdb->delete( "{$wpdb->prefix}byway_lists", array( 'post_id' => $post_id ) );
		self::renew( $pickers, self::SOON );
		array_map( array( Page_Cache::class, 'purge' ), $pickers );
	}

	public static function count_due(): int {
		global $wpdb;
		return (int) $wpdb->get_var( "SELECT COUNT(*) FROM {$wpdb->prefix}byway_lists WHERE due > 0" );
	}

	/**
	 * Fetches the newest post's list that is so urgent, and says whether there was any.
	 *
	 * @throws Failure If Byway cannot be reached.
	 */
	public static function fetch_next( int $due ): bool {
		global $wpdb;
		$list = $wpdb->get_row( $wpdb->prepare( "SELECT * FROM {$wpdb->prefix}byway_lists WHERE due = %d ORDER BY post_id DESC LIMIT 1", $due ) );
		if ( ! $list ) {
			return false;
		}
		$own   = json_decode( $list->filters, true );
		$usual = self::usual_query();
		$query = array(
			'story'           => $list->post_id,
			'limit'           => ( $own['limit'] ?? $usual['limit'] ) + self::SPARES,
			'excludeCategory' => trim( ( $own['excludeCategory'] ?? '' ) . ',' . $usual['excludeCategory'], ',' ),
		) + $own + $usual;
		try {
			self::save( $list, Connection::client( 10 )->request( 'GET', 'related', $query ) );
		} catch ( Failure $failure ) {
			if ( ! $failure->is_refusal() ) {
				throw $failure;
			}
			self::save( $list, array( 'items' => array() ) );
		}
		return true;
	}

	/** @return array<string, scalar> The site's settings as Byway's parameters. */
	public static function usual_query(): array {
		return array(
			'source'          => Connection::get( 'source' ),
			'limit'           => Settings::get( 'limit' ),
			'surprise'        => Settings::get( 'surprise' ),
			'excludeCategory' => Settings::get( 'exclude_category' ),
			'fallback'        => Settings::get( 'fallback' ) ? 'true' : '',
		);
	}

	/** @return array<int, array> Those of an answer's picks that are posts of this site, by post id. */
	public static function posts_in( array $answer ): array {
		$is_post = static fn ( array $item ): bool => Connection::get( 'source' ) === $item['source'] && ctype_digit( (string) $item['externalId'] );
		return array_column( array_filter( $answer['items'], $is_post ), null, 'externalId' );
	}

	private static function save( object $list, array $answer ): void {
		global $wpdb;
		$key    = array(
			'post_id' => $list->post_id,
			'variant' => $list->variant,
		);
		$before = self::picks_of( $list );
		$items  = self::posts_in( $answer );
		$edited = Outbox::edited();
		foreach ( array_keys( $items ) as $place => $pick_id ) {
			$pick = array(
				'place'   => $place,
				'pick_id' => $pick_id,
				'story'   => $items[ $pick_id ]['id'],
				// Until an edit has arrived, a reason may quote the words from before it.
				'why'     => in_array( $pick_id, $edited, true ) ? '' : self::reason_of( $items[ $pick_id ] ),
			);
			$wpdb->replace( "{$wpdb->prefix}byway_picks", $key + $pick );
		}
		$wpdb->query( $wpdb->prepare( "DELETE FROM {$wpdb->prefix}byway_picks WHERE post_id = %d AND variant = %s AND place >= %d", $list->post_id, $list->variant, count( $items ) ) );

		// Under a sensitive story the picks are plain ones, and the heading must not promise a pleasant surprise.
		$ranker  = $answer['ranker'] ?? '';
		$columns = array(
			'heading'    => $answer['headings'][ 'cosine' === $ranker ? 'plain' : 'surprising' ] ?? '',
			'ranker'     => empty( $answer['fallback'] ) ? $ranker : '',
			'fetched_at' => time(),
		);
		$wpdb->update( "{$wpdb->prefix}byway_lists", $columns, $key );

		if ( ! $list->fetched_at && self::SOON === (int) $list->due ) {
			// A new post is likely to be a pick for its own picks.
			self::renew( array_keys( $items ), self::SOMETIME );
		}
		if ( wp_json_encode( $before ) !== wp_json_encode( self::picks_of( $list ) ) ) {
			Page_Cache::purge( (int) $list->post_id );
		}
		// It stays due if it was asked for again while Byway answered.
		$wpdb->update( "{$wpdb->prefix}byway_lists", array( 'due' => 0 ), $key + array( 'changes' => $list->changes ) );
	}

	/** With nothing else to say of a pick, Byway says when it was published. The box need not say that twice. */
	private static function reason_of( array $item ): string {
		$is_date = 'plain' === ( $item['reason']['form'] ?? '' ) && preg_match( '/\d{4}/', $item['why'] );
		return $is_date && in_array( 'date', Settings::get( 'show' ), true ) ? '' : $item['why'];
	}

	/** @return object[] Each has a `pick_id`, Byway's id for it as `story`, and `why`. */
	private static function picks_of( object $list ): array {
		global $wpdb;
		return $wpdb->get_results( $wpdb->prepare( "SELECT pick_id, story, why FROM {$wpdb->prefix}byway_picks WHERE post_id = %d AND variant = %s ORDER BY place", $list->post_id, $list->variant ) );
	}

	/** @return int[] The posts whose lists have this one. */
	public static function posts_that_pick( int $pick_id ): array {
		global $wpdb;
		return array_map( 'intval', $wpdb->get_col( $wpdb->prepare( "SELECT DISTINCT post_id FROM {$wpdb->prefix}byway_picks WHERE pick_id = %d", $pick_id ) ) );
	}

	private static function variant_of( array $filters ): string {
		return $filters ? md5( wp_json_encode( $filters ) ) : '';
	}

	public static function request( int $post_id, array $filters, int $due ): void {
		global $wpdb;
		$wpdb->query(
			$wpdb->prepare(
				"INSERT INTO {$wpdb->prefix}byway_lists (post_id, variant, filters, due) VALUES (%d, %s, %s, %d) ON DUPLICATE KEY UPDATE due = GREATEST(due, VALUES(due)), changes = changes + 1",
				$post_id,
				self::variant_of( $filters ),
				wp_json_encode( $filters ),
				$due
			)
		);
	}

	private static function renew( array $post_ids, int $due ): void {
		global $wpdb;
		if ( $post_ids ) {
			$ids = implode( ',', array_map( 'intval', $post_ids ) );
			$wpdb->query( $wpdb->prepare( "UPDATE {$wpdb->prefix}byway_lists SET due = GREATEST(due, %d), changes = changes + 1 WHERE post_id IN ($ids)", $due ) );
		}
	}
}
