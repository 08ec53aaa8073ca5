require "optparse"

parser = OptionParser.new("Usage: pack [options] FILE...") do |options|
  options.separator "Options:"
  options.on("-v", "--[no-]verbose", "Say more")
  options.on("-l", "--level N", Integer, "From 1 to 9")
  options.on("--ratio [R]", Float)
  options.on("--skip A,B", Array, "Names to leave out", "(no spaces)")
  options.on("--format NAME", %i[tar zip])
  options.on("--match PATTERN", Regexp)
end

settings = {}
p parser.parse(%w[-vl0x1f a --ratio 1.5 --sk x,y --format=z --match /b+/i -- -b], into: settings), settings
puts parser.help
[%w[--level high], %w[-q], %w[--level], %w[--format rar]].each do |arguments|
  parser.parse(arguments)
rescue OptionParser::ParseError => error
  p error.class, error.args
end
