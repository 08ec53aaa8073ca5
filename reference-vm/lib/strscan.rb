# Matches patterns one after another along a String. Positions count bytes. The methods that match and move are in
# core/text/string_scanner.c.
class StringScanner
  String.__define_scanner(self)

  Error = Class.new(StandardError)
  Version = "3.1.6".freeze

  def self.must_C_version = self

  def beginning_of_line? = (pos == 0 || string.getbyte(pos - 1) == 10 if pos <= string.bytesize)
  alias bol? beginning_of_line?

  def concat(more)
    string << __string_argument(more)
    self
  end
  alias << concat

  def scan_integer(base: 10)
    raise ArgumentError, "Unsupported integer base: #{base.inspect}, expected 10 or 16" unless base == 10 || base == 16
    scan(base == 10 ? /[-+]?\d+/ : /[-+]?(?:0x)?\h+/)&.to_i(base)
  end

  def unscan = matched? ? __go_back : raise(Error, "unscan error: no previous match")

  def captures = (Array.new(__size - 1) { __group(it + 1) } if matched?)
  def values_at(*groups) = (groups.map { self[it] } if matched?)
  def named_captures = __pattern&.names&.to_h { [it, __group(it)] } || {}

  def inspect
    return "#<#{self.class} fin>" if eos?
    before = "#{"..." if pos > 5}#{string.byteslice([pos - 5, 0].max...pos)}".b.dump
    after = "#{peek(5)}#{"..." if rest_size > 5}".b.dump
    "#<#{self.class} #{pos}/#{string.bytesize} #{"#{before} " if pos > 0}@ #{after}>"
  end
end

ScanError = StringScanner::Error unless defined?(ScanError)
