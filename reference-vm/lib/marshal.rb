# frozen_string_literal: true

# Version 4.8 of Ruby's format for objects as bytes. Each value starts with a letter that gives its kind.
module Marshal
  MAJOR_VERSION = 4
  MINOR_VERSION = 8

  def self.dump(object, *arguments)
    raise ArgumentError, "wrong number of arguments (given #{arguments.size + 1}, expected 1..3)" if arguments.size > 2
    limit = arguments.size == 2 || Integer === arguments.last ? arguments.pop : nil
    raise TypeError, "instance of IO needed" unless arguments.all? { it.respond_to?(:write) }
    output = arguments.first
    output.binmode if output.respond_to?(:binmode)
    bytes = Writer.new.__document(object, limit ? __long_argument(limit) : -1)
    output ? output.tap { it.write(bytes) } : bytes
  end

  def self.load(source, callback = nil, freeze: false)
    bytes = String.try_convert(source)
    raise TypeError, "instance of IO needed" unless bytes || (source.respond_to?(:getbyte) && source.respond_to?(:read))
    source.binmode if !bytes && source.respond_to?(:binmode)
    Reader.new(bytes, source, callback, freeze).__document
  end
  singleton_class.alias_method :restore, :load

  # These reach any object's own state, whatever methods it has or lacks.
  CLASS, VARIABLES, GET, SET, EXTEND, FREEZE = %i[
    class instance_variables instance_variable_get instance_variable_set extend freeze
  ].map { Kernel.instance_method(it) }
  NAME = Module.instance_method(:name)
  ALLOCATE = Class.instance_method(:allocate)
  PUSH = Array.instance_method(:push)

  class Writer
    def initialize
      @bytes = [MAJOR_VERSION, MINOR_VERSION].pack("CC").force_encoding(Encoding::BINARY)
      @symbols = {}
      @objects = {}.compare_by_identity
      @has_plain_strings = !__responds?("", :marshal_dump) && !__responds?("", :_dump)
      @encoding_names = Hash.new { |names, encoding| names[encoding] = encoding.name.b }
    end

    def __document(object, limit)
      @depth = limit
      __value(object)
      @bytes
    end

    def __number(number)
      return @bytes << (number == 0 ? 0 : (number + (number > 0 ? 5 : -5)) & 0xff) if number > -124 && number < 123
      count = [(number.bit_length + 7) / 8, 1].max
      @bytes << ((number < 0 ? -count : count) & 0xff)
      count.times { @bytes << (number >> 8 * it & 0xff) }
    end

    def __text(text)
      __number(text.bytesize)
      IO.__overwrite(@bytes, @bytes.bytesize, text)
    end

    def __tagged_text(letter, text)
      @bytes << letter
      __text(text)
    end

    def __tag(letter, number)
      @bytes << letter
      __number(number)
    end

    def __pairs(pairs)
      __number(pairs.size)
      pairs.each do |key, value|
        __value(key)
        __value(value)
      end
    end

    def __symbol(symbol)
      index = @symbols[symbol]
      return __tag(";", index) if index
      @symbols[symbol] = @symbols.size
      __named(":", symbol.name)
    end

    def __named(letter, name) = __annotated(name.ascii_only? ? {} : __encoding_of(name)) { __tagged_text(letter, name) }

    def __annotated(variables)
      @bytes << "I" unless variables.empty?
      yield
      __pairs(variables) unless variables.empty?
    end

    def __encoding_of(text)
      case text.encoding
      when Encoding::BINARY then {}
      when Encoding::UTF_8 then { E: true }
      when Encoding::US_ASCII then { E: false }
      else { encoding: @encoding_names[text.encoding] }
      end
    end

    def __variables(object) = VARIABLES.bind_call(object).to_h { [it, GET.bind_call(object, it)] }

    def __name(mod)
      name = NAME.bind_call(mod)
      kind = Class === mod ? "class" : "module"
      raise TypeError, "can't dump anonymous #{kind} #{mod}" if name.nil? || name.start_with?("#")
      raise TypeError, "#{name} can't be referred to" unless Reader.__constant(name).equal?(mod)
      name
    end

    def __class_name(letter, object)
      @bytes << letter
      __symbol(__name(CLASS.bind_call(object)).to_sym)
    end

    # The modules that extend the object, and its class unless that is `plain`.
    def __ancestry(object, plain = nil)
      klass = CLASS.bind_call(object)
      if (singleton = __singleton_class_if_any(object))
        methods = singleton.instance_methods(false) + singleton.private_instance_methods(false)
        raise TypeError, "singleton can't be dumped" unless methods.empty? && singleton.instance_variables.empty?
        (singleton.ancestors - klass.ancestors - [singleton]).each do |mod|
          @bytes << "e"
          __symbol(__name(mod).to_sym)
        end
      end
      __class_name("C", object) if plain && !klass.equal?(plain)
    end

    def __value(object)
      raise ArgumentError, "exceed depth limit" if @depth == 0
      case object
      when nil then return @bytes << "0"
      when true then return @bytes << "T"
      when false then return @bytes << "F"
      when Symbol then return __symbol(object)
      when Integer then return __tag("i", object) if object.bit_length <= 30
      end
      return __tag("@", @objects[object]) if @objects.key?(object)
      @depth -= 1
      __object(object)
      @depth += 1
    end

    def __note(object) = @objects[object] = @objects.size

    def __object(object)
      return __plain_text(object) if __bare?(object, String) && @has_plain_strings && object.encoding == Encoding::UTF_8
      return __replacement(object, object.__send__(:marshal_dump)) if __responds?(object, :marshal_dump)
      return __custom(object) if __responds?(object, :_dump)
      return __replacement(object, [object.numerator, object.denominator]) if Rational === object
      return __replacement(object, object.rect) if Complex === object
      __note(object)
      case object
      when Integer then __big_integer(object)
      when Float then __tagged_text("f", __float_text(object))
      when Module then __module(object)
      when String then __container(object, String, '"', __encoding_of(object)) { __text(object) }
      when Regexp then __regexp(object)
      when Array then __array(object)
      when Hash then __hash(object)
      when Struct, Data then __struct(object)
      else __instance(object)
      end
    end

    # The commonest case of __container, spelled out.
    def __plain_text(text)
      __note(text)
      __tagged_text('I"', text)
      __number(1)
      __symbol(:E)
      @bytes << "T"
    end

    def __replacement(object, replacement)
      __note(object)
      __class_name("U", object)
      __value(replacement)
    end

    def __custom(object)
      text = object.__send__(:_dump, @depth)
      raise TypeError, "_dump() must return string" unless String === text
      __annotated({ **__encoding_of(text), **__variables(text), **text.__hidden(:extras).to_h }) do
        __class_name("u", object)
        __text(text)
      end
      __note(object)
    end

    def __big_integer(number)
      words = number.abs.digits(1 << 16)
      __tag(number < 0 ? "l-" : "l+", words.size)
      @bytes << words.pack("v*")
    end

    def __float_text(number)
      return number.nan? ? "nan" : number < 0 ? "-inf" : "inf" unless number.finite?
      return number.to_s.delete_suffix(".0") if number == 0
      mantissa, exponent = number.abs.to_s.split("e")
      whole, fraction = mantissa.split(".")
      digits = (whole + fraction).to_i.to_s
      point = exponent.to_i + digits.size - fraction.size
      digits.chop! while digits.end_with?("0")
      text = if point < -3 || point > digits.size then "#{digits.dup.insert(1, ".").delete_suffix(".")}e#{point - 1}"
             elsif point > 0 then digits.insert(point, ".").delete_suffix(".")
             else "0.#{"0" * -point}#{digits}"
             end
      number < 0 ? "-#{text}" : text
    end

    def __module(mod)
      raise TypeError, "singleton class can't be dumped" if mod.singleton_class?
      __named(Class === mod ? "c" : "m", __name(mod))
    end

    def __container(object, plain, letter, extras = {})
      is_bare = __bare?(object, plain)
      __annotated(is_bare ? extras : { **extras, **__variables(object) }) do
        __ancestry(object, plain) unless is_bare
        @bytes << letter
        yield
      end
    end

    def __regexp(regexp)
      __container(regexp, Regexp, "/", __encoding_of(regexp)) do
        __text(regexp.source)
        @bytes << regexp.options
      end
    end

    def __array(array)
      __container(array, Array, "[") do
        items = [].concat(array)
        __number(items.size)
        items.each { __value(it) }
      end
    end

    def __hash(hash)
      raise TypeError, "can't dump hash with default proc" if hash.default_proc
      __container(hash, Hash, "", Hash.ruby2_keywords_hash?(hash) ? { K: true } : {}) do
        __class_name("C", {}) if hash.compare_by_identity?
        @bytes << (hash.default.nil? ? "{" : "}")
        __pairs(hash)
        __value(hash.default) unless hash.default.nil?
      end
    end

    def __struct(struct)
      __container(struct, nil, "") do
        __class_name("S", struct)
        __pairs((Data === struct ? Data : Struct).instance_method(:to_h).bind_call(struct))
      end
    end

    def __instance(object)
      raise TypeError, "instance of IO needed" if IO === object
      raise TypeError, "can't dump MatchData" if MatchData === object
      state = case object
              when Range then { excl: object.exclude_end?, begin: object.begin, end: object.end }
              when Exception then __exception_state(object)
              when Set then { :@hash => __members(object) }
              else __plain_object?(object) ? {} : __refuse(object)
              end
      __ancestry(object)
      __class_name("o", object)
      __pairs({ **state, **__variables(object) })
    end

    def __refuse(object) = raise(TypeError, "no _dump_data is defined for class #{CLASS.bind_call(object)}")

    def __members(set)
      set.each_with_object(set.compare_by_identity? ? {}.compare_by_identity : {}) { |item, hash| hash[item] = true }
    end

    def __exception_state(error)
      details = %i[cause name key errno status signo].to_h { [it, error.__hidden(it)] }.compact
      { mesg: error.__hidden(:message), bt: error.backtrace, **details }
    end
  end

  class Reader
    def self.__constant(path)
      path.split("::").inject(Object) do |outer, name|
        is_defined = Module === outer && name.match?(/\A[[:upper:]]/) && outer.const_defined?(name, false)
        is_defined ? outer.const_get(name, false) : raise(ArgumentError, "undefined class/module #{path}")
      end
    end

    def initialize(bytes, source, callback, freezes)
      @bytes = bytes&.b
      @source = source
      @callback = callback
      @freezes = freezes
      @position = 0
      @symbols = []
      @objects = []
      @finished = {}.compare_by_identity
    end

    def __document
      major = __byte
      minor = __byte
      return __value if major == MAJOR_VERSION && minor <= MINOR_VERSION
      raise TypeError, "incompatible marshal file format (can't be read)\n" \
                       "\tformat version 4.8 required; #{major}.#{minor} given"
    end

    def __too_short = raise(ArgumentError, "marshal data too short")

    def __byte
      return @source.getbyte || raise(EOFError, "end of file reached") unless @bytes
      @bytes.getbyte((@position += 1) - 1) || __too_short
    end

    def __take(count)
      text = count == 0 ? "".b : @bytes ? @bytes.byteslice((@position += count) - count, count) : @source.read(count)&.b
      text&.bytesize == count ? text : __too_short
    end

    def __number
      first = (__byte ^ 0x80) - 0x80
      return 0 if first == 0
      return first > 0 ? first - 5 : first + 5 if first.abs > 4
      magnitude = first.abs.times.sum { __byte << 8 * it }
      first < 0 ? magnitude - (1 << -8 * first) : magnitude
    end

    def __text = __take(__number)
    def __pairs = __number.times { yield __symbol, __value }
    def __note(object) = (@objects << object).last

    def __symbol(letter = __byte.chr, is_annotated = false)
      return __symbol(__byte.chr, true) if letter == "I"
      return @symbols[__number] || raise(ArgumentError, "bad symbol") if letter == ";"
      raise ArgumentError, "dump format error for symbol(0x#{letter.ord.to_s(16)})" unless letter == ":"
      index = (@symbols << nil).size - 1
      name = __text
      __annotate(name) if is_annotated
      @symbols[index] = name.to_sym
    end

    def __class(name = __symbol.name)
      klass = Reader.__constant(name)
      Class === klass ? klass : raise(ArgumentError, "#{name} does not refer to class")
    end

    def __module(name)
      mod = Reader.__constant(name)
      Module === mod && !(Class === mod) ? mod : raise(ArgumentError, "#{name} does not refer to module")
    end

    # Gives the entries that are neither instance variables nor an encoding.
    def __annotate(object)
      extras = {}
      __pairs do |name, value|
        if name.start_with?("@") then SET.bind_call(object, name, value)
        elsif name == :E && String === object then object.force_encoding(value ? Encoding::UTF_8 : Encoding::US_ASCII)
        elsif name == :encoding && String === object then object.force_encoding(value)
        else extras[name] = value
        end
      end
      extras
    end

    def __value
      letter = __byte.chr
      object = __unfinished(letter, false, nil)
      return object if letter == ";" || (letter == "@" && !@finished.key?(object))
      object = __frozen(object) if @freezes && !(Module === object)
      @finished[object] = true if @callback || @freezes
      @callback ? @callback.call(object) : object
    end

    def __frozen(object)
      is_plain_text = String === object && object.instance_of?(String) && object.instance_variables.empty?
      is_plain_text ? -object : FREEZE.bind_call(object)
    end

    def __unfinished(letter, is_annotated, klass)
      case letter
      when "0" then nil
      when "T" then true
      when "F" then false
      when "i" then __number
      when ":", ";" then __symbol(letter, is_annotated)
      when "@" then @objects.fetch(__number) { raise ArgumentError, "dump format error (unlinked)" }
      when "I" then __unfinished(__byte.chr, true, klass)
      when "e" then __extended(__module(__symbol.name), is_annotated)
      when "C" then __subclassed(__class, is_annotated, klass)
      when "l" then __note((__byte.chr == "-" ? -1 : 1) * __take(__number * 2).reverse.unpack1("H*").to_i(16))
      when "f" then __note(__float(__text))
      when "c", "m", "M" then __named(letter, __text.force_encoding(Encoding::UTF_8), is_annotated)
      when "/" then __regexp(is_annotated, klass || Regexp)
      when "u" then __custom(__class, __text, is_annotated)
      when "U" then __replaced(__class)
      when "S" then __struct(__class, is_annotated)
      when "o" then __instance(__class)
      when "d" then raise NotImplementedError, "loading the data of a C extension is not supported"
      else __container(letter, is_annotated, klass)
      end
    end

    def __extended(mod, is_annotated) = EXTEND.bind_call(__unfinished(__byte.chr, is_annotated, nil), mod)

    def __subclassed(klass, is_annotated, outer)
      @by_identity = klass == Hash
      __unfinished(__byte.chr, is_annotated, outer || klass)
    end

    def __float(text) = { "nan" => Float::NAN, "inf" => Float::INFINITY, "-inf" => -Float::INFINITY }[text] || text.to_f

    def __named(letter, name, is_annotated)
      __annotate(name) if is_annotated
      __note(letter == "c" ? __class(name) : letter == "m" ? __module(name) : Reader.__constant(name))
    end

    def __allocate(klass, plain)
      raise ArgumentError, "dump format error (user class)" unless klass.nil? || klass <= plain
      __note(klass ? ALLOCATE.bind_call(klass) : plain.allocate)
    end

    def __container(letter, is_annotated, klass)
      case letter
      when '"' then IO.__overwrite(object = __allocate(klass, String), 0, __text)
      when "["
        object = __allocate(klass, Array)
        __number.times { PUSH.bind_call(object, __value) }
      when "{", "}"
        object = __allocate(klass, Hash)
        object.compare_by_identity if @by_identity
        @by_identity = false
        __number.times { object.store(__value, __value) }
        object.default = __value if letter == "}"
      else raise ArgumentError, "dump format error(0x#{letter.ord.to_s(16)})"
      end
      is_annotated && __annotate(object)[:K] ? Hash.ruby2_keywords_hash(object) : object
    end

    def __regexp(is_annotated, klass)
      regexp = __allocate(klass, Regexp)
      source = __text
      options = __byte
      __annotate(source) if is_annotated
      source.instance_variables.each { SET.bind_call(regexp, it, source.instance_variable_get(it)) }
      Regexp.instance_method(:initialize).bind_call(regexp, source, options)
      regexp
    end

    def __custom(klass, text, is_annotated)
      raise TypeError, "class #{klass} needs to have method '_load'" unless klass.respond_to?(:_load, true)
      text.__hide(:extras, __annotate(text)) if is_annotated
      __note(klass == Encoding ? Encoding.find(text) : klass.__send__(:_load, text))
    end

    def __replaced(klass)
      return __two_part_number(klass) if klass == Rational || klass == Complex
      object = __allocate(klass, BasicObject)
      can_load = __responds?(object, :marshal_load)
      raise TypeError, "instance of #{klass} needs to have method 'marshal_load'" unless can_load
      object.__send__(:marshal_load, __value)
      object
    end

    # Its place among the objects comes before those of its parts.
    def __two_part_number(klass)
      index = @objects.size
      __note(nil)
      parts = __value
      is_pair = Array === parts && parts.size == 2
      raise ArgumentError, "marshaled #{klass.name.downcase} must have an array whose length is 2" unless is_pair
      @objects[index] = klass == Rational ? Rational(*parts) : Complex(*parts)
    end

    def __struct(klass, is_annotated)
      raise TypeError, "class #{klass} not a struct" unless klass < Struct || klass < Data
      struct = __allocate(klass, Object)
      members = {}
      __pairs { |name, value| members[name] = value }
      raise TypeError, "struct #{klass} not compatible (struct size differs)" if members.size != klass.members.size
      members.keys.zip(klass.members) do |given, wanted|
        raise TypeError, "struct #{klass} not compatible (:#{given} for :#{wanted})" if given != wanted
      end
      __annotate(struct) if is_annotated
      return members.each_with_object(struct) { |(name, value), _| struct[name] = value } if klass < Struct
      Data.instance_method(:initialize).bind_call(struct, **members)
      struct
    end

    def __instance(klass)
      object = __allocate(klass, BasicObject)
      raise ArgumentError, "dump format error" unless __plain_object?(object) || Range === object || Set === object
      state = __annotate(object)
      case object
      when Range then Range.instance_method(:initialize).bind_call(object, state[:begin], state[:end], state[:excl])
      when Set then __fill_set(object, object.remove_instance_variable(:@hash))
      when Exception
        object.set_backtrace(state.delete(:bt))
        state.each { |name, value| object.__hide(name == :mesg ? :message : name, value) }
      end
      object
    end

    def __fill_set(set, hash)
      Set.instance_method(:initialize).bind_call(set)
      (hash.compare_by_identity? ? set.compare_by_identity : set).merge(hash.keys)
    end
  end

  private_constant :Writer, :Reader, :CLASS, :VARIABLES, :GET, :SET, :EXTEND, :FREEZE, :NAME, :ALLOCATE, :PUSH
end
