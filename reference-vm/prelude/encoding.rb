class Encoding
  def self.name_list = list.flat_map(&:names) | ["internal"]
  def self.aliases = list.flat_map { |encoding| encoding.names.drop(1).map { |name| [name, encoding.name] } }.to_h
  def self.locale_charmap = "UTF-8".encode(US_ASCII)
  def dup = raise(TypeError, "can't copy singleton #{name}")
  def _dump(*) = name
  def self._load(name) = name
  def __label = inspect[11...-1]

  def self.compatible?(first, second)
    left, right = __of(first), __of(second)
    return left && right if !left || !right || left == right
    return left if String === second && second.empty?
    return second.ascii_only? ? left : right if String === first && String === second && first.empty?
    return unless left.ascii_compatible? && right.ascii_compatible?
    return left if !(String === second) && right == US_ASCII
    return right if !(String === first) && left == US_ASCII
    return left if String === second && second.ascii_only?
    right if String === first && first.ascii_only?
  end

  def self.__of(object)
    case object
    when Encoding then object
    when String, Symbol, Regexp then object.encoding
    when IO then object.internal_encoding || object.external_encoding
    end
  end

  # Nil for a name that no encoding has.
  def self.__named(name)
    find(name)
  rescue ArgumentError
    nil
  end
end

class Encoding::Converter
  def self.new(*) = raise(NotImplementedError, "Encoding::Converter is not supported")
end

class Encoding::ConverterNotFoundError < EncodingError
end

class Encoding::UndefinedConversionError < EncodingError
  def error_char = @__character
  def source_encoding = @__source
  def destination_encoding = @__destination
  def source_encoding_name = @__source&.name
  def destination_encoding_name = @__destination&.name

  # Every conversion passes through UTF-8, and the error tells of the step that failed.
  def self.__for(character, from, to)
    pivot = Encoding::UTF_8
    source, destination = from == Encoding::BINARY ? [from, pivot] : [pivot, to]
    character = character.encode(source)
    shown = source == pivot ? format("U+%04X", character.ord) : character.dump
    route = "to #{destination} in conversion from #{from} to UTF-8 to #{to}"
    route = "from #{from} to #{to}" if from == pivot || to == pivot
    new("#{shown} #{route}").__describe(character, source, destination)
  end

  def __describe(character, source, destination)
    @__character, @__source, @__destination = character, source, destination
    self
  end
end

class Encoding::InvalidByteSequenceError < EncodingError
  def error_bytes = @__bytes
  def readagain_bytes = @__following
  def incomplete_input? = @__incomplete
  def source_encoding = @__source
  def destination_encoding = @__destination
  def source_encoding_name = @__source&.name
  def destination_encoding_name = @__destination&.name

  def self.__for(piece, following, to)
    from = piece.encoding
    begun = from == Encoding::UTF_8 && piece.getbyte(0).between?(0xC2, 0xF4)
    following = begun && !following.empty? ? following.b : nil
    shown = piece.b.dump
    shown = following ? "#{shown} followed by #{following.dump}" : "incomplete #{shown}" if begun
    to = Encoding::UTF_8 unless from == Encoding::UTF_8
    new("#{shown} on #{from}").__describe(piece.b, following, begun && !following, from, to)
  end

  def __describe(bytes, following, incomplete, source, destination)
    @__bytes, @__following, @__incomplete, @__source, @__destination = bytes, following, incomplete, source, destination
    self
  end
end

class String
  def scrub(replacement = nil)
    raise ArgumentError, "both of block and replacement given" if replacement && block_given?
    return String.new(self) if valid_encoding?
    replacement = __checked_replacement(replacement.nil? ? __replacement_for(encoding) : replacement)
    __transcode(encoding) { |piece| block_given? ? __checked_replacement(yield(piece)) : replacement }
  end

  def scrub!(replacement = nil, &block) = valid_encoding? ? self : replace(scrub(replacement, &block))

  def __replacement_for(encoding) = encoding == Encoding::UTF_8 ? "\uFFFD" : "?"

  def __checked_replacement(given)
    text = __string_argument(given)
    raise ArgumentError, "replacement must be valid byte sequence '#{text}'" unless text.valid_encoding?
    return text if text.ascii_only? || text.encoding == encoding
    raise Encoding::CompatibilityError, "incompatible character encodings: #{encoding.__label} and #{text.encoding.__label}"
  end

  def __encode_as_asked(*names, **options)
    raise ArgumentError, "wrong number of arguments (given #{names.size}, expected 0..2)" if names.size > 2
    if names.empty?
      options = {invalid: :replace, undef: :replace, **options} if Encoding.default_internal
      names = [Encoding.default_internal || encoding]
    end
    to, from = Encoding.__named(names[0]), names.size > 1 ? Encoding.__named(names[1]) : encoding
    unless to && from
      raise Encoding::ConverterNotFoundError, "code converter not found (#{names[1] || encoding} to #{names[0]})"
    end
    text = b.force_encoding(from)
    return text.__decorate(options).__encode(to, options) unless options.empty?
    to == from || text.ascii_only? ? text.force_encoding(to) : text.__encode(to, options)
  end

  def encode!(...)
    replace(self)
    replace(encode(...))
  end

  def __encode(to, options)
    invalid, undefined, replacement = options.values_at(:invalid, :undef, :replace)
    raise ArgumentError, "unknown value for invalid byte sequence" unless invalid.nil? || invalid == :replace
    raise ArgumentError, "unknown value for undefined character" unless undefined.nil? || undefined == :replace
    return self if to == encoding && !invalid
    replacement = __string_argument(replacement || __replacement_for(to))
    __transcode(to) do |piece, offset|
      if !piece.valid_encoding?
        invalid or raise Encoding::InvalidByteSequenceError.__for(piece, byteslice(offset + piece.bytesize, 1), to)
      elsif options[:xml] && encoding != Encoding::BINARY
        next format("&#x%X;", piece.ord)
      elsif !undefined
        next piece.__fall_back(options[:fallback], to)
      end
      replacement.encode(to)
    end
  end

  def __fall_back(fallback, to)
    substitute = fallback[encoding == Encoding::BINARY ? self : encode(Encoding::UTF_8)] if fallback.respond_to?(:[])
    raise Encoding::UndefinedConversionError.__for(self, encoding, to) if substitute.nil?
    __string_argument(substitute).__transcode(to) { raise ArgumentError, "too big fallback string" }
  end

  def __decorate(options)
    xml, newline = options.values_at(:xml, :newline)
    raise ArgumentError, "unexpected value for xml option: #{xml}" unless [nil, :text, :attr].include?(xml)
    styles = [:universal, :crlf, :cr, :lf]
    raise ArgumentError, "unexpected value for newline option: #{newline}" if newline && !styles.include?(newline)
    newline ||= styles.find { |style| options[:"#{style}_newline"] }
    changes = {universal: [["\r\n", "\n"], ["\r", "\n"]], crlf: [["\n", "\r\n"]], cr: [["\n", "\r"]]}
    changes = changes[newline == :lf ? :universal : newline] || []
    changes += [["&", "&amp;"], ["<", "&lt;"], [">", "&gt;"]] if xml
    changes += [['"', "&quot;"], ["'", "&apos;"]] if xml == :attr
    bytes = changes.reduce(b) { |text, (old, new)| text.split(old, -1).join(new).b }
    (xml == :attr ? "\"#{bytes}\"" : bytes).force_encoding(encoding)
  end
end
