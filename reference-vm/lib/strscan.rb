# Matches patterns one after another along a String. Positions count bytes.
class StringScanner
  Error = Class.new(StandardError)
  Version = "3.1.6".freeze

  def self.must_C_version = self

  def initialize(string, _obsolete = nil, fixed_anchor: false)
    @__fixed_anchor = !!fixed_anchor
    @__string = __string_argument(string)
    @__position = 0
  end

  def string = @__string
  def fixed_anchor? = @__fixed_anchor
  def pos = @__position
  alias pointer pos
  def charpos = @__string.byteslice(0, @__position).size
  def eos? = @__position >= @__string.bytesize
  def rest? = !eos?
  def rest = __slice(@__position, @__string.bytesize)
  def rest_size = [@__string.bytesize - @__position, 0].max
  def peek_byte = @__string.getbyte(@__position)
  def reset = __restart_at(0)
  def terminate = __restart_at(@__string.bytesize)
  def beginning_of_line? = (pos == 0 || @__string.getbyte(pos - 1) == 10 if pos <= @__string.bytesize)
  alias bol? beginning_of_line?

  def string=(string)
    @__string = __string_argument(string)
    reset
  end

  def concat(string)
    @__string << __string_argument(string)
    self
  end
  alias << concat

  def pos=(position)
    position = __long_argument(position)
    position += @__string.bytesize if position < 0
    raise RangeError, "index out of range" unless position.between?(0, @__string.bytesize)
    @__position = position
  end
  alias pointer= pos=

  def peek(length)
    length = __long_argument(length)
    raise ArgumentError, "negative string size (or size too big)" if length < 0
    __slice(@__position, @__position + length)
  end

  def __slice(start, stop) = @__string.byteslice(start, stop - start) || @__string.byteslice(0, 0)

  def __restart_at(position)
    @__position = position
    @__stop = @__match = nil
    self
  end

  # The latest match ends at `@__stop`, which is nil if it failed. Its search began at `@__previous`.
  def __search(pattern, is_anchored, advances)
    match = @__match = __scan_from(@__string, @__position, pattern, is_anchored, @__fixed_anchor)
    return @__stop = nil unless match
    @__previous = @__position
    @__stop = match.__end_offset
    @__position = @__stop if advances
    @__stop - @__previous
  end

  def __step(length)
    @__match = nil
    return @__stop = nil if eos? || length.nil?
    @__previous = @__position
    @__stop = @__position += length
    __passed
  end

  def __start = @__match ? @__match.bytebegin(0) : @__previous
  def __passed = @__string.byteslice(@__previous, @__stop - @__previous)

  def scan(pattern) = __search(pattern, true, true) && __passed
  def skip(pattern) = __search(pattern, true, true)
  def check(pattern) = __search(pattern, true, false) && __passed
  def match?(pattern) = __search(pattern, true, false)
  def scan_until(pattern) = __search(pattern, false, true) && __passed
  def skip_until(pattern) = __search(pattern, false, true)
  def check_until(pattern) = __search(pattern, false, false) && __passed
  def exist?(pattern) = __search(pattern, false, false)
  def scan_full(pattern, advances, as_text) = __search(pattern, true, advances)&.then { as_text ? __passed : it }
  def search_full(pattern, advances, as_text) = __search(pattern, false, advances)&.then { as_text ? __passed : it }
  def getch = __step(__character_length(@__string, @__position))
  def get_byte = __step(1)
  def scan_byte = get_byte&.getbyte(0)

  def scan_integer(base: 10)
    raise ArgumentError, "Unsupported integer base: #{base.inspect}, expected 10 or 16" unless base == 10 || base == 16
    __step(match?(base == 10 ? /[-+]?\d+/ : /[-+]?(?:0x)?\h+/))&.to_i(base)
  end

  def unscan
    raise Error, "unscan error: no previous match" unless @__stop
    __restart_at(@__previous)
  end

  def matched? = !!@__stop
  def matched = @__stop && __slice(__start, @__stop)
  def matched_size = @__stop && @__stop - __start
  def pre_match = @__stop && __slice(0, __start)
  def post_match = @__stop && __slice(@__stop, @__string.bytesize)
  def size = @__stop && (@__match ? @__match.size : 1)
  def captures = @__stop && (@__match ? @__match.captures : [])
  def values_at(*groups) = @__stop && groups.map { self[it] }
  def named_captures = @__match ? @__match.named_captures : {}

  def [](group)
    return unless @__stop
    is_name = String === group || Symbol === group
    return @__match[group] if is_name && @__match
    raise IndexError, "undefined group name reference: #{group}" if is_name
    (@__match ? @__match.to_a : [matched])[__long_argument(group)]
  end

  def inspect
    return "#<#{self.class} fin>" if eos?
    before = "#{"..." if pos > 5}#{__slice([pos - 5, 0].max, pos)}".b.dump
    after = "#{peek(5)}#{"..." if rest_size > 5}".b.dump
    "#<#{self.class} #{pos}/#{@__string.bytesize} #{"#{before} " if pos > 0}@ #{after}>"
  end
end

ScanError = StringScanner::Error unless defined?(ScanError)
