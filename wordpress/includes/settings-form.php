<?php
/**
 * The markup of Settings → Byway.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

defined( 'ABSPATH' ) || exit;

$progress = Connection::exists() ? Settings_Page::progress() : null;
$problems = Connection::exists() ? Outbox::problems() : array();
$extras   = array(
	'image' => __( 'Featured image', 'byway' ),
	'why'   => __( 'Why it was picked', 'byway' ),
	'date'  => __( 'Date', 'byway' ),
);

$print_input = static function ( string $name, string $label, string $help, array $attributes = array() ): void {
	$attributes += array(
		'type'  => 'text',
		'class' => 'regular-text',
		'name'  => "byway_settings[$name]",
	);
	printf( '<tr><th scope="row"><label for="byway-%1$s">%2$s</label></th><td><input id="byway-%1$s" aria-describedby="byway-%1$s-help"', esc_attr( $name ), esc_html( $label ) );
	foreach ( $attributes + array( 'value' => $attributes['value'] ?? Settings::get( $name ) ) as $attribute => $value ) {
		printf( ' %s="%s"', esc_attr( $attribute ), esc_attr( (string) $value ) );
	}
	printf( '><p class="description" id="byway-%s-help">%s</p></td></tr>', esc_attr( $name ), esc_html( $help ) );
};

// A setting that is a list has a box for each choice, and one that is on or off has the single choice 1.
$print_boxes = static function ( string $name, string $label, array $choices ): void {
	printf( '<tr><th scope="row">%1$s</th><td><fieldset><legend class="screen-reader-text">%1$s</legend>', esc_html( $label ) );
	foreach ( $choices as $value => $text ) {
		$is_ticked = true === Settings::get( $name ) || in_array( $value, (array) Settings::get( $name ), true );
		printf( '<label><input type="checkbox" name="byway_settings[%s][]" value="%s"%s> %s</label><br>', esc_attr( $name ), esc_attr( (string) $value ), checked( $is_ticked, true, false ), esc_html( $text ) );
	}
	echo '</fieldset></td></tr>';
};
?>
<div class="wrap" id="byway-settings">
	<h1>Byway</h1>

	<?php if ( $progress ) : ?>
		<h2><?php esc_html_e( 'Status', 'byway' ); ?></h2>
		<div id="byway-progress" data-worker="<?php echo esc_url( Worker::url() ); ?>">
			<p role="status"><?php echo esc_html( $progress['message'] ); ?></p>
			<progress class="regular-text" aria-label="<?php esc_attr_e( 'Progress', 'byway' ); ?>" hidden></progress>
		</div>
		<?php if ( $problems ) : ?>
			<p><?php esc_html_e( 'These posts could not be sent, and will be tried again:', 'byway' ); ?></p>
			<ul class="ul-disc">
				<?php foreach ( $problems as $row ) : ?>
					<li><?php echo esc_html( Notices::name( (int) $row->post_id ) . ": $row->problem" ); ?></li>
				<?php endforeach; ?>
			</ul>
		<?php endif; ?>
		<form method="post" action="<?php echo esc_url( admin_url( 'admin-post.php?action=byway' ) ); ?>">
			<input type="hidden" name="_wpnonce" value="<?php echo esc_attr( wp_create_nonce( 'byway' ) ); ?>">
			<p>
				<button class="button" name="button" value="test"><?php esc_html_e( 'Test connection', 'byway' ); ?></button>
				<button class="button" name="button" value="sync"><?php esc_html_e( 'Send all posts again', 'byway' ); ?></button>
			</p>
		</form>
	<?php endif; ?>

	<h2><?php esc_html_e( 'Connection', 'byway' ); ?></h2>
	<?php if ( Settings_Page::may_connect() ) : ?>
		<form method="post" action="<?php echo esc_url( admin_url( 'admin-post.php?action=byway' ) ); ?>">
			<input type="hidden" name="_wpnonce" value="<?php echo esc_attr( wp_create_nonce( 'byway' ) ); ?>">
			<table class="form-table" role="presentation">
				<?php
				$print_input(
					'address',
					__( 'Address', 'byway' ),
					__( 'Where this server reaches Byway, such as http://127.0.0.1:4747.', 'byway' ),
					array(
						'type'     => 'url',
						'name'     => 'address',
						'value'    => Connection::get( 'address' ),
						'required' => 'required',
					)
				);
				$print_input(
					'token',
					__( 'Token', 'byway' ),
					Connection::exists()
						? __( 'A token is stored. Give one only to connect again.', 'byway' )
						: __( 'A token for this site, or the admin token that Byway printed. The admin token is only used to make one for this site, and is not stored.', 'byway' ),
					array(
						'type'         => 'password',
						'name'         => 'token',
						'value'        => '',
						'required'     => 'required',
						'autocomplete' => 'new-password',
					)
				);
				?>
			</table>
			<p><button class="button button-primary" name="button" value="connect"><?php esc_html_e( 'Connect', 'byway' ); ?></button></p>
		</form>
	<?php else : ?>
		<p><?php esc_html_e( 'The network’s admin connects this site to Byway.', 'byway' ); ?></p>
	<?php endif; ?>

	<h2><?php esc_html_e( 'Picks', 'byway' ); ?></h2>
	<form method="post" action="options.php">
		<?php settings_fields( 'byway' ); ?>
		<table class="form-table" role="presentation">
			<?php
			$number = array(
				'type'  => 'number',
				'class' => 'small-text',
			);
			$print_boxes( 'post_types', __( 'Stories are', 'byway' ), Settings::post_type_choices() );
			$print_boxes( 'after_content', __( 'Position', 'byway' ), array( 1 => __( 'After the content, unless the Byway block or the [byway] shortcode puts them elsewhere', 'byway' ) ) );
			$print_input(
				'limit',
				__( 'Number of picks', 'byway' ),
				__( 'A list is shorter when few posts fit.', 'byway' ),
				$number + array(
					'min' => 1,
					'max' => Settings::MOST_PICKS,
				)
			);
			$print_input(
				'surprise',
				__( 'Surprise', 'byway' ),
				__( 'From 0, plainly similar, to 1, the boldest.', 'byway' ),
				$number + array(
					'min'  => 0,
					'max'  => 1,
					'step' => 0.05,
				)
			);
			$print_input( 'heading', __( 'Heading', 'byway' ), __( 'If this is empty, Byway words the heading in each post’s language.', 'byway' ) );
			$print_boxes( 'show', __( 'With each headline', 'byway' ), $extras );
			$print_input( 'exclude_category', __( 'Never pick from', 'byway' ), __( 'Names of categories or tags, with commas between them.', 'byway' ) );
			$print_boxes( 'fallback', __( 'A post with no picks', 'byway' ), array( 1 => __( 'Show the latest posts in their place', 'byway' ) ) );
			$print_input( 'campaign', __( 'Add to each link', 'byway' ), __( 'For your analytics, such as utm_source=byway&utm_medium=related.', 'byway' ) );
			$print_boxes( 'closed_site', __( 'Closed site', 'byway' ), array( 1 => __( 'Send posts even if the whole site needs a login. Whoever can reach Byway can then read their headlines and excerpts.', 'byway' ) ) );
			?>
		</table>
		<?php submit_button(); ?>
	</form>
</div>
