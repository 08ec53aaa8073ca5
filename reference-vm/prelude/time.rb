# Making times.
class Time
  include Comparable

  def self.now(**options) = options.empty? && equal?(Time) ? allocate.__set_now : new(**options)

  def self.at(time, part = (is_whole = true; nil), unit = :microsecond, **options)
    zone = __zone_option(options)
    result = allocate
    if !is_whole
      scale = { millisecond: 1_000_000, usec: 1000, microsecond: 1000, nsec: 1, nanosecond: 1 }
      nanoseconds = __exact(part) * scale.fetch(unit) { raise ArgumentError, "unexpected unit: #{unit}" }
      result.__assign(__exact(time) * 1_000_000_000 + nanoseconds)
    elsif Time === time then result.__copy(time)
    elsif Integer === time then result.__set_instant(time, 0, 0)
    else result.__assign(__exact(time) * 1_000_000_000)
    end
    zone.nil? ? result : result.__move_to(zone)
  end

  def self.utc(*fields) = allocate.__assign(__wall_clock(*__positional_fields(fields))).__set_zone(:utc, nil)
  alias gm utc

  def self.local(*fields)
    allocate.__assign_local(__wall_clock(*__positional_fields(fields)), fields.size == 10 && fields[8])
  end
  alias mktime local

  private def initialize(*fields, precision: 9, **options)
    zone = Time.__zone_option(options)
    raise ArgumentError, "wrong number of arguments (given #{fields.size}, expected 0..7)" if fields.size > 7
    return zone.nil? ? __set_now : __set_now.__move_to(zone) if fields.empty?
    if fields.size == 1 && String === fields[0]
      fields = Time.__parse(fields[0], precision && __long_argument(precision))
    elsif zone && fields[6]
      raise ArgumentError, "timezone argument given as positional and keyword arguments"
    end
    zone = fields[6] || zone
    wall = Time.__wall_clock(*fields.first(6))
    return __assign_local(wall, zone == :dst) if zone.nil? || zone == :dst || zone == :std
    offset, timezone = self.class.__resolve_zone(zone, :local_to_utc)
    offset ||= -Time.__shift(timezone, :local_to_utc, wall.div(1_000_000_000))
    __assign(offset == :utc ? wall : wall - offset * 1_000_000_000).__set_zone(offset, timezone)
  end

  def self.__zone_option(options)
    unknown = options.empty? ? options : options.keys - [:in]
    __refuse_keywords(unknown) unless unknown.empty?
    options[:in]
  end

  def self.__exact(number)
    case number
    when Integer, Rational then number
    when Float then number.to_r
    else
      is_number = !number.nil? && !(String === number) && number.respond_to?(:to_int)
      exact = is_number && (number.respond_to?(:to_r) ? number.to_r : number.to_int)
      return exact if Integer === exact || Rational === exact
      raise TypeError, "can't convert #{number.nil? ? "nil" : number.class} into an exact number"
    end
  end

  # Ten fields are in the order of Time#to_a.
  def self.__positional_fields(fields)
    case fields.size
    when 1..7 then fields
    when 8 then fields.first(6)
    when 10 then fields.first(6).reverse
    else raise ArgumentError, "wrong number of arguments (given #{fields.size}, expected 1..8)"
    end
  end

  def self.__field(value, name, least, most)
    return least if value.nil?
    number = String === value ? Integer(value, 10) : __long_argument(value)
    return number if number >= least && number <= most
    is_far = number < 0 || number.bit_length > { "mon" => 4, "mday" => 5 }.fetch(name, 6)
    raise ArgumentError, "#{is_far ? "argument" : name} out of range"
  end

  # The nanoseconds from the epoch to this reading of a clock in UTC.
  def self.__wall_clock(year, month = nil, day = nil, hour = nil, minute = nil, second = nil, microsecond = nil)
    seconds = __plain_seconds(year, month, day, hour, minute, second) if microsecond.nil?
    return seconds * 1_000_000_000 if seconds
    year = String === year ? Integer(year, 10) : __long_argument(year)
    if !(Integer === month) && (name = String.try_convert(month))
      month = %w[jan feb mar apr may jun jul aug sep oct nov dec].index(name.downcase)&.succ || name
    end
    seconds = __seconds_at(year, __field(month, "mon", 1, 12), __field(day, "mday", 1, 31))
    hour = __field(hour, "argument", 0, 24)
    second = second.nil? ? 0 : String === second ? Integer(second, 10) : __exact(second)
    seconds += hour * 3600 + __field(minute, "min", 0, hour == 24 ? 0 : 59) * 60
    seconds += __field(second.floor, "sec", 0, hour == 24 ? 0 : 60)
    return seconds * 1_000_000_000 + second % 1 * 1_000_000_000 if microsecond.nil?
    microsecond = String === microsecond ? Integer(microsecond, 10) : __exact(microsecond)
    raise ArgumentError, "subsecx out of range" unless microsecond >= 0 && microsecond < 1_000_000
    seconds * 1_000_000_000 + microsecond * 1000
  end

  # The fields of "2024-12-25 00:00:00.5 +09:00", or of a year alone.
  def self.__parse(text, precision)
    match = /\A([-+]?\d+)
             (?:-(\d*) (?:-(\d*) (?:(?:\s+|T) (\d+) (?::(\d*) (?::(\d*))?)? (\.\d*)?)?)?
                (?:\s*(\S+))?)?\z/x.__match(text)
    raise ArgumentError, "can't parse: #{text.inspect}" unless match
    year, month, day, hour, minute, second, fraction, zone = match.captures
    raise ArgumentError, "year must be 4 or more digits: #{year}" if year.delete("-+").size < 4
    return [year] unless month
    __check_widths(text, match)
    raise ArgumentError, "no time information in #{text.inspect}" unless hour
    clock = text[match.begin(4)..(fraction ? match.begin(7) : match.end(minute ? 5 : 4))]
    raise ArgumentError, "fraction #{minute ? "min" : "hour"} is not supported: #{clock}" if fraction && !second
    raise ArgumentError, "missing #{minute ? "sec" : "min"} part: #{clock}" unless second
    digits = fraction && (precision && precision >= 0 ? fraction[1, precision] : fraction[1..])
    raise ArgumentError, "subsecond expected after dot: #{clock}#{text[match.begin(7) + 1]}" if digits == ""
    [year, month, day, hour, minute, second.to_i + (digits ? Rational(digits.to_i, 10**digits.size) : 0), zone]
  end

  def self.__check_widths(text, match)
    %w[mon mday hour min sec].each.with_index(2) do |name, group|
      next if match[group].nil? || match[group].size == 2
      rest = text[match.begin(group) - 1, 11]
      raise ArgumentError, "two digits #{name} is expected#{" after '#{rest[0]}'" unless name == "hour"}: #{rest}"
    end
  end

  def __assign(nanoseconds)
    whole = nanoseconds.floor
    __set_instant(whole / 1_000_000_000, whole % 1_000_000_000, whole == nanoseconds ? 0 : nanoseconds - whole)
  end

  # When clocks go back, a reading happens twice. When they go forward, one that is skipped moves on with them.
  def __assign_local(wall, prefers_earlier)
    seconds = wall.div(1_000_000_000)
    before = Time.__local_offset(seconds - 86400)
    after = Time.__local_offset(seconds + 86400)
    offsets = before == after ? [before] : [before, after].select { Time.__local_offset(seconds - it) == it }
    __assign(wall - ((prefers_earlier ? offsets.first : offsets.last) || before) * 1_000_000_000)
    utc_offset
    self
  end
end

# Zones.
class Time
  # Gives an offset or :utc, or else nil and a timezone object.
  def self.__resolve_zone(zone, conversion)
    return nil, zone if !(Integer === zone) && !(String === zone) && zone.respond_to?(conversion)
    text = String.try_convert(zone) or return __checked_offset(__exact(zone))
    offset = __parse_offset(text)
    return offset if offset
    timezone = find_timezone(text) if respond_to?(:find_timezone)
    return nil, timezone if timezone
    raise ArgumentError, "\"+HH:MM\", \"-HH:MM\", \"UTC\" or \"A\"..\"I\",\"K\"..\"Z\" expected for utc_offset: #{text}"
  end

  def self.__parse_offset(text)
    return :utc if text == "UTC" || text == "Z" || text == "-00:00" || text == "-0000"
    military = text.size == 1 && "YXWVUTSRQPONZABCDEFGHIKLM".index(text)
    return (military - 12) * 3600 if military
    match = /\A([-+])(\d\d)(?:(:?)(\d\d)(?:\3(\d\d))?)?\z/.__match(text) or return
    hours, minutes, seconds = match.values_at(2, 4, 5).map(&:to_i)
    return unless minutes < 60 && seconds < 60
    __checked_offset((hours * 3600 + minutes * 60 + seconds) * (match[1] == "-" ? -1 : 1))
  end

  def self.__checked_offset(offset)
    raise ArgumentError, "utc_offset out of range" unless offset.abs < 86400
    raise NotImplementedError, "a utc_offset with a fraction of a second is not supported" unless offset == offset.to_i
    offset.to_i
  end

  # How far the timezone object's conversion moves a clock's reading.
  def self.__shift(timezone, conversion, seconds)
    result = timezone.__send__(conversion, Time.at(seconds).utc)
    return __checked_offset(result.to_i - seconds) if Time === result && conversion == :local_to_utc
    fields = %i[year mon mday hour min sec]
    has_fields = fields.all? { result.respond_to?(it) }
    reading = has_fields ? __wall_clock(*fields.map { result.__send__(it) }).div(1_000_000_000) : result.to_i
    __checked_offset(reading - seconds)
  end

  def __move_to(zone)
    offset, timezone = self.class.__resolve_zone(zone, :utc_to_local)
    __set_zone(offset || Time.__shift(timezone, :utc_to_local, to_i), timezone)
  end

  def localtime(zone = nil)
    return __move_to(zone) unless zone.nil?
    __set_zone(nil, nil) unless __local? || __timezone
    utc_offset
    self
  end

  def utc = utc? ? self : __set_zone(:utc, nil)
  alias gmtime utc
  def getutc = self.class.allocate.__copy(self).utc
  alias getgm getutc
  def getlocal(zone = nil) = self.class.allocate.__copy(self).__set_zone(nil, nil).localtime(zone)
  def dst? = __timezone.respond_to?(:dst?) ? !!__timezone.dst?(getutc) : __daylight?
  alias isdst dst?

  def __abbreviation
    return zone.abbr(getutc).to_s if zone.respond_to?(:abbr)
    return zone.strftime("%Z", getutc).to_s if zone.respond_to?(:strftime)
    zone.respond_to?(:name) ? zone.name.to_s : ""
  end
end

# Arithmetic.
class Time
  def __nanoseconds = to_i * 1_000_000_000 + nsec + __finer

  def __with(nanoseconds)
    time = Time.allocate.__copy(self).__assign(nanoseconds)
    __timezone ? time.__move_to(__timezone) : time
  end

  def __plus(other)
    raise TypeError, "time + time?" if Time === other
    __with(__nanoseconds + Time.__exact(other) * 1_000_000_000)
  end

  def __minus(other)
    return __with(__nanoseconds - Time.__exact(other) * 1_000_000_000) unless Time === other
    (__nanoseconds - other.__nanoseconds).fdiv(1_000_000_000)
  end

  def __rounded(digits)
    digits = digits.nil? ? 0 : __long_argument(digits)
    raise ArgumentError, "negative ndigits given" if digits < 0
    unit = Rational(1_000_000_000, 10**digits)
    __with(yield(__nanoseconds / unit) * unit)
  end

  def round(digits = nil) = __rounded(digits) { (it + Rational(1, 2)).floor }
  def floor(digits = nil) = __rounded(digits, &:floor)
  def ceil(digits = nil) = __rounded(digits, &:ceil)
  def to_r = Rational(__nanoseconds, 1_000_000_000)
  def subsec = nsec == 0 && __finer == 0 ? 0 : Rational(nsec + __finer, 1_000_000_000)
  def eql?(other) = Time === other && (self <=> other) == 0
  def hash = __nanoseconds.hash

  def __compare_reversed(other)
    return if __hidden(:comparing)
    begin
      __hide(:comparing, true)
      order = other <=> self
      order && (order > 0 ? -1 : order < 0 ? 1 : 0)
    ensure
      __hide(:comparing, nil)
    end
  end
end

# Readings.
class Time
  def sunday? = wday == 0
  def monday? = wday == 1
  def tuesday? = wday == 2
  def wednesday? = wday == 3
  def thursday? = wday == 4
  def friday? = wday == 5
  def saturday? = wday == 6
  def to_a = [sec, min, hour, day, month, year, wday, yday, dst?, zone]
  def __ascii(format) = __format(format).force_encoding(Encoding::US_ASCII)
  def __finer_digits(count) = (__finer * 10**count).floor.to_s.rjust(count, "0")
  def to_s = __ascii(utc? ? "%Y-%m-%d %H:%M:%S UTC" : "%Y-%m-%d %H:%M:%S %z")
  def ctime = __ascii("%c")
  alias asctime ctime

  def inspect
    digits = 9
    digits -= 1 while digits > 0 && nsec % 10**(10 - digits) == 0
    fraction = __finer != 0 ? " #{subsec}" : digits > 0 ? ".%#{digits}N" : ""
    seconds = (utc_offset.abs % 60).nonzero?&.to_s&.rjust(2, "0")
    __ascii("%Y-%m-%d %H:%M:%S#{fraction} #{utc? ? "UTC" : "%z#{seconds}"}")
  end

  def xmlschema(digits = 0)
    digits = __long_argument(digits)
    return __format(utc? ? "%Y-%m-%dT%H:%M:%SZ" : "%Y-%m-%dT%H:%M:%S%:z") if digits <= 0
    __format("%Y-%m-%dT%H:%M:%S.%#{digits}N#{utc? ? "Z" : "%:z"}")
  end
  alias iso8601 xmlschema

  def deconstruct_keys(keys)
    raise TypeError, "wrong argument type #{keys.class} (expected Array or nil)" unless keys.nil? || Array === keys
    all = { year:, month:, day:, yday:, wday:, hour:, min:, sec:, subsec:, dst: dst?, zone: }
    keys ? { **all, mon: month }.slice(*keys) : all
  end
end

# Marshal's form: two words of packed fields in UTC, with the rest in the String's hidden `extras`.
class Time
  private def _dump(limit = nil)
    time = getutc
    is_packable = time.year.between?(1900, 1900 + 0xffff)
    raise NotImplementedError, "dumping a Time in the year #{time.year} is not supported" unless is_packable
    date = 1 << 31 | (utc? ? 1 << 30 : 0) | time.year - 1900 << 14 | time.month - 1 << 10 | time.day << 5 | time.hour
    text = [date, time.min << 26 | time.sec << 20 | usec].pack("VV")
    instance_variables.each { text.instance_variable_set(it, instance_variable_get(it)) }
    extras = utc? ? {} : { offset: utc_offset }
    nanoseconds = nsec % 1000 + __finer
    extras.update(nano_num: nanoseconds.numerator, nano_den: nanoseconds.denominator) if nanoseconds != 0
    text.__hide(:extras, { **extras, zone: __timezone ? __timezone.name : zone })
    text
  end

  private def self._load(text)
    date, clock = text.unpack("VV")
    raise TypeError, "marshaled time format differ" unless clock
    extras = text.__hidden(:extras) || {}
    fields = [(date >> 14 & 0xffff) + 1900, (date >> 10 & 15) + 1, date >> 5 & 31, date & 31,
              clock >> 26, clock >> 20 & 63, clock & 0xfffff]
    whole = date[31] == 0 ? date * 1_000_000_000 + clock * 1000 : __wall_clock(*fields)
    time = allocate.__assign(whole + Rational(extras[:nano_num] || 0, extras[:nano_den] || 1))
    text.instance_variables.each { time.instance_variable_set(it, text.instance_variable_get(it)) }
    return time.utc if date >> 30 == 3
    offset = extras[:offset]
    zone = extras[:zone]
    zone = find_timezone(zone) || zone if zone && respond_to?(:find_timezone)
    Integer === offset ? time.__set_zone(__checked_offset(offset), zone) : time
  end
end
