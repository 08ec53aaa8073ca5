# Opening and closing.
class IO
  def self.for_fd(...) = allocate.__adopt(...)

  def self.open(*arguments, **options)
    io = new(*arguments, **options)
    return io unless block_given?
    begin
      yield io
    ensure
      IO.__close_if_open(io)
    end
  end

  def self.__close_if_open(io)
    io.close unless io.closed?
  rescue IOError => error
    raise unless error.message == "closed stream"
  end

  def self.__check_flag(name, value)
    raise ArgumentError, "expected true or false as #{name}: #{value.inspect}" unless true == value || false == value
  end

  def self.sysopen(path, mode = nil, permissions = nil) = __open(path, __parse_mode(mode, {})[0], permissions)

  def self.pipe(external = nil, internal = nil, **options)
    read_end, write_end = __pipe
    reader = allocate
    writer = allocate
    reader.__send__(:initialize, read_end, RDONLY)
    writer.__send__(:initialize, write_end, WRONLY)
    writer.__set_mode(:sync, true)
    [reader, writer].each(&:binmode) if options[:binmode]
    reader.set_encoding(external, internal, **options) if external
    return [reader, writer] unless block_given?
    begin
      yield reader, writer
    ensure
      __close_if_open(reader)
      __close_if_open(writer)
    end
  end

  # Gives the flags for open(2), the letter "b" or "t" or nil, and the encodings that the mode names or nil.
  def self.__parse_mode(mode, options)
    unless options[:mode].nil?
      raise ArgumentError, "mode specified twice" unless mode.nil?
      mode = options[:mode]
    end
    number = mode.nil? ? RDONLY : String === mode ? nil : Integer.try_convert(mode)
    flags, kind, encodings = number ? [number, nil, nil] : __parse_letters(__string_argument(mode))
    return flags, kind, encodings if options.empty?
    flags |= __long_argument(options[:flags]) if options[:flags]
    { binmode: "b", textmode: "t" }.each do |option, letter|
      next if options[option].nil?
      raise ArgumentError, "#{option} specified twice" if kind == letter
      is_contradicted = kind && (options[option] || mode.to_s.include?(kind))
      raise ArgumentError, "both textmode and binmode specified" if is_contradicted
      kind = letter if options[option]
    end
    if encodings && (options[:encoding] || options[:external_encoding] || options[:internal_encoding])
      raise ArgumentError, "encoding specified twice"
    end
    return flags, kind, encodings
  end

  def self.__parse_letters(mode)
    case mode
    when "r" then return RDONLY
    when "rb" then return RDONLY, "b"
    when "w" then return WRONLY | CREAT | TRUNC
    when "wb" then return WRONLY | CREAT | TRUNC, "b"
    end
    letters, encodings = mode.split(":", 2)
    first, *modifiers = letters&.chars
    flags = { "r" => RDONLY, "w" => WRONLY | CREAT | TRUNC, "a" => WRONLY | CREAT | APPEND }[first]
    kinds = modifiers & %w[b t]
    known = first == "w" ? %w[b t + x] : %w[b t +]
    raise ArgumentError, "invalid access mode #{mode}" unless flags && kinds.size < 2 && (modifiers - known).empty?
    flags = flags & ~WRONLY | RDWR if modifiers.include?("+")
    flags |= EXCL if modifiers.include?("x")
    return flags, kinds[0], encodings
  end

  private def initialize(descriptor, mode = nil, **options)
    warn("#{self.class}::new() does not take block; use #{self.class}::open() instead", uplevel: 0) if block_given?
    __adopt(descriptor, mode, **options)
  end

  def __adopt(descriptor, mode = nil, **options)
    descriptor = __long_argument(descriptor)
    flags, kind, encodings = IO.__parse_mode(mode, options)
    actual = IO.__descriptor_flags(descriptor)
    flags = actual if mode.nil? && options[:mode].nil?
    access = actual & (WRONLY | RDWR)
    raise Errno::EINVAL unless access == RDWR || access == flags & (WRONLY | RDWR)
    __configure(kind, encodings, options) do
      __attach(descriptor, flags, options[:path] && __string_argument(options[:path]).dup)
    end
    __set_mode(:borrowed, true) if options.key?(:autoclose) && !options[:autoclose]
    __set_mode(:sync, descriptor == 2)
  end

  private def initialize_copy(other)
    other = IO.__expect(other)
    return self if equal?(other)
    __duplicate(other)
    __copy_hidden(other)
    __set_writer(other.__writer&.dup)
  end

  def __copy_hidden(other) = %i[external internal conversion child duplex].each { __hide(it, other.__hidden(it)) }

  def reopen(target, mode = nil, **options)
    raise FrozenError.new("can't modify frozen #{self.class}: #{inspect}", receiver: self) if frozen?
    other = mode.nil? && options.empty? && IO.try_convert(target)
    return __become(other, true) if other
    mode ||= __reopening_mode unless options[:mode]
    File.open(__path_argument(target), mode, **options) do |file|
      next initialize_copy(file) if !__mode?(:initialized) || __closed?
      sync = __mode?(:sync)
      __become(file, false).__set_mode(:sync, sync)
    end
    self
  end

  def __reopening_mode
    return "r" unless __mode?(:writable)
    appends = !__closed? && IO.__descriptor_flags(fileno) & APPEND != 0
    return appends ? "a+" : "r+" if __mode?(:readable)
    appends ? "a" : "w"
  end

  def __become(other, takes_class)
    return self if equal?(other)
    if fileno <= 2 && !other.__mode?(fileno == 0 ? :readable : :writable)
      change = "from \"#{__access_letters}\" to \"#{other.__access_letters}\""
      raise ArgumentError, "#{path} can't change access mode #{change}"
    end
    __redirect(other, takes_class)
    __copy_hidden(other)
    self
  end

  def __access_letters = __mode?(:writable) ? (__mode?(:readable) ? "r+" : "w") : "r"

  def close
    __writer&.__close
    __close
  ensure
    __reap if @__child
  end

  def __reap
    child = @__child
    @__child = nil
    Process.__wait(child, 0)
  end

  def close_read
    return if __closed?
    if (writer = __writer)
      __close
      __attach(writer.fileno, WRONLY, nil).__set_mode(:sync, true).__set_writer(nil)
      writer.__set_mode(:borrowed, true).__close
    elsif __mode?(:writable)
      raise IOError, "closing non-duplex IO for reading" unless @__duplex
    else
      close
    end
  end

  def close_write
    return if __closed?
    if (writer = __writer)
      __set_writer(nil)
      writer.__close
    elsif __mode?(:readable)
      raise IOError, "closing non-duplex IO for writing" unless @__duplex
    else
      close
    end
  end

  def autoclose? = !__check_open.__mode?(:borrowed)

  def autoclose=(closes)
    __check_open.__set_mode(:borrowed, !closes)
    closes
  end

  def sync = (__writer || self).__check_open.__mode?(:sync)

  def sync=(is_unbuffered)
    (__writer || self).__check_open.__set_mode(:sync, is_unbuffered)
    is_unbuffered
  end

  def to_io = self
  def pid = __check_open.__hidden(:child)
  def stat = File.__stat(self, "rb_io_stat")

  def inspect
    return to_s unless __mode?(:initialized)
    return "#<#{self.class}:#{"#{path} " if path}(closed)>" if __closed?
    "#<#{self.class}:#{path || "fd #{fileno}"}>"
  end
end

# Positions.
class IO
  def seek(offset, whence = SEEK_SET)
    __seek(offset, whence)
    0
  end

  def pos=(position)
    __seek(position, SEEK_SET)
  end

  def rewind
    __seek(0, SEEK_SET)
    self.lineno = 0 if __mode?(:readable)
    0
  end

  def sysseek(offset, whence = SEEK_SET)
    raise IOError, "sysseek for buffered IO" if __buffered_input?
    warn("sysseek for buffered IO", uplevel: 0) if __buffered_output?
    __seek(offset, whence)
  end

  # Advice is only a hint, so it is enough to check it.
  def advise(advice, offset = 0, length = 0)
    raise TypeError, "wrong argument type #{advice.class} (expected Symbol)" unless Symbol === advice
    unless %i[normal sequential random willneed dontneed noreuse].include?(advice)
      raise NotImplementedError, "Unsupported advice: #{advice.inspect}"
    end
    [offset, length].each { __long_argument(it) unless it.nil? }
    __check_open
    nil
  end
end

# Reading.
class IO
  def __end_of_file = raise(EOFError, "end of file reached")
  def readchar = getc || __end_of_file
  def readbyte = getbyte || __end_of_file
  def readline(*format, chomp: false) = ($_ = __line(*IO.__line_format(*format, chomp:))) || __end_of_file
  def readpartial(length, buffer = nil) = __read_some(length, buffer, true) || __end_of_file

  def sysread(length, buffer = nil)
    length = __long_argument(length)
    raise ArgumentError, "negative length" if length < 0
    return buffer ? __string_argument(buffer) : "".b if length == 0
    raise IOError, "sysread for buffered IO" if __buffered_input?
    __read_some(length, buffer, :until_trap) || __end_of_file
  end

  def read_nonblock(length, buffer = nil, exception: true)
    IO.__check_flag(:exception, exception)
    result = __read_some(length, buffer, false)
    return result if result
    return result.nil? ? nil : :wait_readable unless exception
    result.nil? ? __end_of_file : raise(EAGAINWaitReadable, "read would block")
  end

  def each_line(*format, **options, &)
    return to_enum(:each_line, *format, **options) unless block_given?
    IO.__lines_of(self, :each_line, format, options, &)
  end
  alias each each_line

  def readlines(*format, **options)
    lines = []
    IO.__lines_of(self, :readlines, format, options) { |line| lines << line }
    lines
  end

  # Yields the lines of an IO or a StringIO, and returns it. `name` is the method that asks.
  def self.__lines_of(source, name, format, options)
    separator, limit, chomp = __line_format(*format, **options)
    raise ArgumentError, "invalid limit: 0 for #{name}" if limit == 0
    while (line = source.__line(separator, limit, chomp))
      yield line
    end
    source
  end

  def each_byte
    return __enumerator(:each_byte, nil) unless block_given?
    while (byte = getbyte)
      yield byte
    end
    self
  end

  def each_char
    return __enumerator(:each_char, nil) unless block_given?
    while (character = getc)
      yield character
    end
    self
  end

  def each_codepoint
    return __enumerator(:each_codepoint, nil) unless block_given?
    each_char { yield it.ord }
  end

  def ungetbyte(byte)
    __check_readable
    __push_back(Integer === byte ? (byte & 0xff).chr : byte) unless byte.nil?
  end

  def ungetc(character)
    __check_readable
    __push_back(Integer === character ? character.chr(external_encoding || Encoding.default_external) : character)
  end
end

# Writing.
class IO
  def self.__write_arity(output) = Kernel.instance_method(:method).bind_call(output, :write).arity
  def self.__character(value) = String === value ? value[0, 1] : (__long_argument(value) & 0xff).chr

  def printf(*arguments)
    write(Kernel.format(*arguments)) unless arguments.empty?
    nil
  end

  def putc(character)
    write(IO.__character(character))
    character
  end

  def syswrite(text)
    text = "#{text}"
    warn("syswrite for buffered IO", uplevel: 0) if __check_writable.__buffered_output?
    __write_some(__mode?(:encodes) ? __encode(text) : text, true)
  end

  def write_nonblock(text, exception: true)
    IO.__check_flag(:exception, exception)
    __write_some("#{text}", false) || (exception ? raise(EAGAINWaitWritable, "write would block") : :wait_writable)
  end
end

# Waiting.
class IO
  def self.select(readers, writers = nil, failing = nil, timeout = nil)
    groups = [readers, writers, failing].map do |group|
      raise TypeError, "wrong argument type #{group.class} (expected Array)" unless group.nil? || Array === group
      group ? group.dup : []
    end
    ios = []
    events = []
    groups.zip([READABLE, WRITABLE, PRIORITY]) do |group, event|
      group.each do |member|
        io = __expect(member)
        ios << (event == WRITABLE && io.__writer || io)
        events << event
      end
    end
    ready = __poll(ios, events, timeout == Float::INFINITY ? nil : timeout)
    groups.map { |group| group.select { ready.shift != 0 } } if ready.any? { it != 0 }
  end

  def __ready(events, seconds) = IO.__poll([self], [events], seconds)[0].nonzero?
  def wait_readable(seconds = nil) = __check_readable.__ready(READABLE, seconds || timeout) && self
  def wait_writable(seconds = nil) = __check_writable.__ready(WRITABLE, seconds || timeout) && self
  def wait_priority(seconds = nil) = __check_readable.__ready(PRIORITY, seconds || timeout) && self

  def wait(*arguments)
    modes, timeouts = arguments.partition { Symbol === it }
    if timeouts.size == 2 && modes.empty?
      events = __long_argument(arguments[0])
      raise ArgumentError, "Events must be positive integer!" unless events > 0
      return __ready(events, arguments[1])
    end
    raise ArgumentError, "timeout given more than once" if timeouts.size > 1
    events = modes.inject(0) do |sum, mode|
      case mode
      when :r, :read, :readable then sum | READABLE
      when :w, :write, :writable then sum | WRITABLE
      when :rw, :read_write, :readable_writable then sum | READABLE | WRITABLE
      else raise ArgumentError, "unsupported mode: #{mode}"
      end
    end
    __ready(events.nonzero? || READABLE, timeouts[0]) && self
  end
end

# Whole files, by name.
class IO
  def self.__with_file(path, mode, options, &)
    path = __path_argument(path)
    if (arguments = options[:open_args])
      *arguments, keywords = Hash === arguments.last ? arguments : [*arguments, {}]
      return File.open(path, *arguments, **keywords, &)
    end
    file = File.allocate.__open_path(path, options[:mode].nil? ? mode : nil, nil, options)
    begin
      yield file
    ensure
      file.__close
    end
  end

  def self.read(path, length = nil, offset = nil, **options)
    offset &&= __long_argument(offset)
    raise ArgumentError, "negative offset #{offset} given" if offset && offset < 0
    __with_file(path, nil, options) do |file|
      file.seek(offset) if offset
      file.__read(length)
    end
  end

  def self.binread(path, length = nil, offset = nil)
    __with_file(path, "rb", {}) do |file|
      file.seek(offset) if offset
      file.__read(length)
    end
  end

  def self.write(path, text, offset = nil, **options) = __write_file(path, text, offset, options, false)
  def self.binwrite(path, text, offset = nil, **options) = __write_file(path, text, offset, options, true)

  def self.__write_file(path, text, offset, options, is_binary)
    __with_file(path, offset ? WRONLY | CREAT : "w", options) do |file|
      file.binmode if is_binary
      file.seek(offset) if offset
      file.write(text)
    end
  end

  def self.readlines(path, *format, chomp: false, **options)
    __with_file(path, nil, options) { it.readlines(*format, chomp:) }
  end

  def self.foreach(path, *format, chomp: false, **options, &block)
    return __enumerator(:foreach, nil, [path, *format, { chomp:, **options }], true) unless block
    separator, limit, = __line_format(*format)
    raise ArgumentError, "invalid limit: 0 for foreach" if limit == 0
    __with_file(path, nil, options) { it.each_line(separator, limit, chomp:, &block) }
    $_ = nil
  end

  def self.copy_stream(source, destination, length = nil, offset = nil)
    __as_stream(source, "rb", :readpartial, :read) do |input|
      __as_stream(destination, "wb", :write) do |output|
        raise ArgumentError, "cannot specify src_offset for non-IO" if offset && !(IO === input)
        input.__check_readable if IO === input
        output.__check_writable if IO === output
        __copy(input, output, length && __long_argument(length), offset && __long_argument(offset))
      end
    end
  end

  def self.__as_stream(target, mode, *methods, &)
    return yield target if IO === target
    return yield target.to_io if target.respond_to?(:to_io)
    return yield target if !target.respond_to?(:to_path) && methods.any? { target.respond_to?(it) }
    File.open(__path_argument(target), mode, &)
  end

  def self.__copy(input, output, length, offset)
    copied = 0
    reader = input.respond_to?(:readpartial) ? :readpartial : :read
    buffer = "".b
    until length && copied >= length
      size = length ? [length - copied, 65536].min : 65536
      begin
        break unless offset ? input.pread(size, offset + copied, buffer) : input.__send__(reader, size, buffer)
      rescue EOFError
        break
      end
      IO === output ? output.__write_bytes(buffer) : output.write(buffer)
      copied += buffer.bytesize
    end
    copied
  end
end

module Kernel
  module_function def printf(*arguments)
    return if arguments.empty?
    output = String === arguments[0] ? $stdout : arguments.shift
    output.write(Kernel.format(*arguments))
    nil
  end

  module_function def putc(character) = $stdout.putc(character)
  module_function def gets(...) = ARGF.gets(...)
  module_function def readline(...) = ARGF.readline(...)
  module_function def readlines(...) = ARGF.readlines(...)
  module_function def select(...) = IO.select(...)

  # The standard library's pp.rb replaces this method. Without it, only what needs no layout can be printed.
  module_function def pp(*objects)
    begin
      require "pp"
    rescue LoadError
      objects.all? { it.inspect.size < 80 } ? (return Kernel.p(*objects)) : raise
    end
    Kernel.pp(*objects)
  end

  module_function def open(path, *arguments, **options, &block)
    return File.open(__path_argument(path), *arguments, **options, &block) unless path.respond_to?(:to_open)
    opened = path.to_open(*arguments, **options)
    return opened unless block
    begin
      yield opened
    ensure
      IO.__close_if_open(opened) if opened.respond_to?(:closed?)
    end
  end

  def display(output = $stdout)
    output.write(self)
    nil
  end
end
