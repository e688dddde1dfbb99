<?php
/**
 * Removes all that the plugin has stored in WordPress. Byway keeps its stories.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

require_once __DIR__ . '/includes/autoload.php';

if ( is_multisite() ) {
	foreach ( get_sites( array( 'number' => 0 ) ) as $byway_site ) {
		switch_to_blog( $byway_site->id );
		Storage::remove();
		restore_current_blog();
	}
} else {
	Storage::remove();
}
