# The encodings of an IO. Its hidden `external` is nil while it follows the default, its `internal` is nil unless text
# is converted on reading, and its `conversion` holds the options for String#encode.
class IO
  def external_encoding = @__external || (Encoding.default_external unless __mode?(:writable))
  def internal_encoding = @__internal
  def binmode? = __check_open.__mode?(:binary)

  def binmode
    __writer&.binmode
    __check_open.__set_binary
  end

  def __set_binary = __set_mode(:binary, true).__use_encodings(Encoding::BINARY, nil, nil)

  def set_encoding(external, internal = nil, **options)
    conversion = IO.__conversion(options, __mode?(:binary))
    if internal
      __use_encodings(*IO.__settle_encodings(Encoding.find(external), IO.__find_internal(internal)), conversion)
    else
      __use_encodings(*IO.__settle_encodings(*IO.__parse_encodings(external)), conversion)
    end
  end

  def set_encoding_by_bom
    raise ArgumentError, "ASCII incompatible encoding needs binmode" unless binmode?
    raise ArgumentError, "encoding conversion is set" if internal_encoding
    external = @__external
    raise ArgumentError, "encoding is set to #{external} already" if external && external != Encoding::BINARY
    __use_encodings(Encoding::UTF_8, nil, nil).external_encoding if __skip_byte_order_mark
  end

  def __skip_byte_order_mark
    return false unless __mode?(:readable) && (start = __read(3))
    IO.__utf_8_mark?(start) || __push_back(start)
  end

  def self.__utf_8_mark?(bytes)
    is_wide = bytes.start_with?("\xFF\xFE".b, "\xFE\xFF".b, "\0\0\xFE".b)
    raise NotImplementedError, "UTF-16 and UTF-32 are not supported" if is_wide
    bytes == "\xEF\xBB\xBF".b
  end

  # The block attaches the descriptor, once the options are known to be good.
  def __configure(kind, encodings, options)
    if !encodings && options.empty? && (kind == "b" || (kind.nil? && !Encoding.default_internal))
      yield
      return kind ? __set_binary : self
    end
    encodings ||= options[:encoding]
    external, internal = IO.__encoding_options(options) || IO.__parse_encodings(encodings)
    external ||= Encoding::BINARY if kind == "b" && !internal
    conversion = IO.__conversion(kind == "t" ? { universal_newline: true, **options } : options, kind == "b")
    [external, internal].each { __read_as(it || nil) } # raises for one that is not supported
    yield
    external = Encoding::UTF_8 if IO.__asks_for_mark?(encodings) && __skip_byte_order_mark
    __set_mode(:binary, kind == "b")
    __use_encodings(*IO.__settle_encodings(external, internal), conversion)
  end

  def self.__encoding_options(options)
    external = options[:external_encoding]
    return unless external || options.key?(:internal_encoding)
    if (ignored = options[:encoding])
      warn("Ignoring encoding parameter '#{ignored}': #{external ? "ex" : "in"}ternal_encoding is used", uplevel: 0)
    end
    internal = __find_internal(options[:internal_encoding]) if options.key?(:internal_encoding)
    [external && Encoding.find(external), internal]
  end

  # An internal encoding of false means that there is to be none, and nil that the default applies.
  def self.__find_internal(name) = name.nil? || name == "-" ? false : Encoding.find(name)

  def self.__asks_for_mark?(names) = String === names && names[0, 4].casecmp?("bom|")

  def self.__parse_encodings(names)
    return names, nil if names.nil? || Encoding === names
    names = __string_argument(names)
    external, internal = (__asks_for_mark?(names) ? names[4..] : names).split(":", 2)
    return external && Encoding.find(external), internal && __find_internal(internal)
  end

  def self.__settle_encodings(external, internal)
    actual = external || Encoding.default_external
    internal = Encoding.default_internal if internal.nil?
    return external, nil if !internal || actual == Encoding::BINARY
    return actual, internal == actual ? nil : internal
  end

  def self.__conversion(options, is_binary)
    newlines = %i[newline universal_newline crlf_newline cr_newline lf_newline]
    conversion = options.slice(:invalid, :undef, :replace, :fallback, :xml, *newlines)
    return if conversion.empty?
    "".encode(Encoding::UTF_8, **conversion)
    raise ArgumentError, "newline decorator with binary mode" if is_binary && newlines.any? { conversion[it] }
    conversion
  end

  def __use_encodings(external, internal, conversion)
    __read_as(external)
    @__external = external
    @__internal = internal
    @__conversion = conversion
    is_universal = conversion && (conversion[:universal_newline] || conversion[:newline] == :universal)
    __set_mode(:decodes, internal || is_universal)
    __set_mode(:encodes, conversion || external && external != Encoding::BINARY)
  end

  def __decode(text)
    conversion = (@__conversion || {}).except(:crlf_newline, :cr_newline, :xml)
    text.replace(text.encode(@__internal || text.encoding, **conversion))
  end

  def __encode(text)
    external = @__external
    conversion = @__conversion
    return text if !conversion && (text.encoding == external || text.ascii_only?)
    external = text.encoding if external.nil? || external == Encoding::BINARY
    text.encode(external, **conversion&.except(:universal_newline) || {})
  end
end
