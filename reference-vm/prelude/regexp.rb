class Regexp
  def self.compile(...) = new(...)

  def self.union(*patterns)
    patterns = Array.try_convert(patterns[0]) || patterns if patterns.size == 1
    return Regexp.new("(?!)") if patterns.empty?
    return try_convert(patterns[0]) || Regexp.new(quote(patterns[0])) if patterns.size == 1
    fixed = nil
    sources = patterns.map do |pattern|
      regexp = try_convert(pattern)
      source = regexp ? regexp.to_s : quote(pattern)
      next source if regexp ? !regexp.fixed_encoding? : source.ascii_only?
      if fixed && fixed != source.encoding
        raise ArgumentError, "incompatible encodings: #{fixed} and #{source.encoding}"
      end
      fixed = source.encoding
      source
    end
    source = sources.join("|")
    fixed ? Regexp.new(source.force_encoding(fixed), FIXEDENCODING) : Regexp.new(source)
  end

  def casefold? = options & IGNORECASE != 0
  def fixed_encoding? = options & FIXEDENCODING != 0
  def names = __group_names.uniq.map(&:to_s)

  def named_captures
    numbers = {}
    __group_names.each_with_index { |name, index| (numbers[name.name] ||= []) << index + 1 }
    numbers
  end
end

class MatchData
  def names = regexp.names

  def named_captures(symbolize_names: false)
    regexp.__group_names.to_h { |name| [symbolize_names ? name : name.name, self[name]] }
  end

  def deconstruct_keys(keys)
    return named_captures(symbolize_names: true) if keys.nil?
    raise TypeError, "wrong argument type #{keys.class} (expected Array)" unless Array === keys
    known = regexp.__group_names.uniq
    found = {}
    return found if keys.size > known.size
    keys.each do |key|
      raise TypeError, "wrong argument type #{key.class} (expected Symbol)" unless Symbol === key
      break unless known.include?(key)
      found[key] = self[key]
    end
    found
  end

  def values_at(*selectors)
    groups = to_a
    selectors.flat_map do |selector|
      Symbol === selector || String === selector ? [self[selector]] : groups.values_at(selector)
    end
  end

  def match(group)
    from, to = byteoffset(group)
    from && string.byteslice(from, to - from)
  end

  def match_length(group) = match(group)&.length

  def ==(other) = MatchData === other && __identity == other.__identity
  alias eql? ==
  def hash = __identity.hash
  def __identity = [string, regexp, Array.new(size) { |group| byteoffset(group) }]

  def inspect
    names = regexp.__group_names
    groups = captures.each_with_index.map { |text, index| " #{names[index] || index + 1}:#{text.inspect}" }
    "#<#{self.class} #{to_s.inspect}#{groups.join}>"
  end
end
