<?php
/**
 * Plugin Name:       Byway
 * Description:       Shows stories that a reader did not look for and is glad to find, picked by your own Byway server.
 * Version:           0.1.0
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Text Domain:       byway
 * Update URI:        false
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

defined( 'ABSPATH' ) || exit;

const PLUGIN_FILE = __FILE__;
const VERSION     = '0.1.0';

require_once __DIR__ . '/includes/autoload.php';

Changes::add_hooks();
Worker::add_hooks();
Page_Check::add_hooks();
Box::add_hooks();
Counts::add_hooks();
Editor::add_hooks();
Settings_Page::add_hooks();
Notices::add_hooks();

// Edits that were made while the plugin was off have gone unnoticed.
register_activation_hook( __FILE__, array( Sync::class, 'start' ) );
register_deactivation_hook( __FILE__, array( Worker::class, 'unschedule' ) );
