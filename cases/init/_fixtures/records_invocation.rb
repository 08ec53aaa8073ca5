$name_seen = $0
$is_main = __FILE__ == $0
$arguments_seen = ARGV.dup
ARGV.shift
