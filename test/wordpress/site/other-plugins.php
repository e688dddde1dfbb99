<?php
// Stands for the other plugins of a real site. A post's custom fields switch each on.

// A paywall that Byway has never heard of, which acts only on the post's own page.
add_filter(
	'the_content',
	function ( $content ) {
		$is_walled = is_singular() && in_the_loop() && ! is_user_logged_in() && get_post_meta( get_the_ID(), 'house_paywall', true );
		return $is_walled ? '<p>' . wp_trim_words( $content, 5 ) . '</p><p>Subscribe to read on.</p>' : $content;
	},
	12
);
add_shortcode( 'insiders', fn ( $attributes, $content ) => is_user_logged_in() ? $content : '' );

// A paywall that adds its filter only once the page is being served. The field says how many paragraphs are free.
add_action(
	'wp',
	function () {
		$free = get_post_meta( get_queried_object_id(), 'late_paywall', true );
		if ( '' !== $free && ! is_user_logged_in() ) {
			add_filter( 'the_content', fn ( $content ) => implode( '</p>', array_slice( explode( '</p>', $content ), 0, (int) $free ) ), 12 );
		}
	}
);

// A page cache that ignores parameters, and a page that has moved or fails.
add_action(
	'init',
	function () {
		$canned = get_option( 'canned', array() )[ parse_url( $_SERVER['REQUEST_URI'] ?? '', PHP_URL_PATH ) ] ?? null;
		if ( $canned && 'GET' === $_SERVER['REQUEST_METHOD'] ) {
			header( $canned['header'] ?? 'X-Cache: hit', true, $canned['status'] ?? 200 );
			exit( $canned['html'] ?? '' );
		}
	}
);

// A paywall that redirects, and a site that is closed to visitors.
add_action(
	'template_redirect',
	function () {
		if ( ! is_user_logged_in() && ( get_option( 'closed' ) || get_post_meta( get_queried_object_id(), 'redirects', true ) ) ) {
			wp_redirect( home_url( '/join/?from=' . get_queried_object_id() ) );
			exit;
		}
	}
);

// Text that is added to every post, and a filter that breaks.
add_filter(
	'the_content',
	function ( $content ) {
		$fault = get_post_meta( get_the_ID(), 'fault', true );
		if ( 'exit' === $fault ) {
			exit;
		}
		if ( 'throw' === $fault ) {
			throw new Exception( 'The slideshow is broken.' );
		}
		return "$content<div>Share on Carrier Pigeon</div>";
	},
	19
);

// WPML's filter.
add_filter(
	'wpml_post_language_details',
	function ( $details, $id ) {
		$language = get_post_meta( $id, 'language', true );
		return $language ? array( 'language_code' => $language ) : $details;
	},
	10,
	2
);

// A page cache.
add_action( 'byway_picks_changed', fn ( $id ) => file_put_contents( ABSPATH . '../purged.log', "$id\n", FILE_APPEND ) );

// The tests' site sends no mail, and asks nothing of other hosts.
add_filter( 'pre_wp_mail', '__return_false' );
add_filter( 'pre_option_show_avatars', '__return_zero' );
add_filter( 'use_block_editor_for_post', fn ( $does ) => $does && ! isset( $_GET['classic'] ) );
