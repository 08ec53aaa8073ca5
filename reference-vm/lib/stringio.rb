# A String behind the methods of an IO.
class StringIO
  include Enumerable

  VERSION = "3.2.0".freeze
  MAX_LENGTH = 2**63 - 1
  SEEK_SET = IO::SEEK_SET
  SEEK_CUR = IO::SEEK_CUR
  SEEK_END = IO::SEEK_END

  # What a StringIO shares with its copies.
  class Cursor
    attr_accessor :string, :position, :lineno, :encoding, :flags
  end
  private_constant :Cursor

  def self.open(*arguments, **options)
    io = new(*arguments, **options)
    return io unless block_given?
    begin
      yield io
    ensure
      io.__cursor.string = nil
      io.__finish
    end
  end

  def initialize(string = String.new(encoding: Encoding.default_external), mode = nil, **options)
    warn("#{self.class}::new() does not take block; use #{self.class}::open() instead", uplevel: 0) if block_given?
    string = string.nil? ? "".freeze : __string_argument(string)
    flags, kind, encodings = IO.__parse_mode(mode, options)
    flags = string.frozen? ? File::RDONLY : File::RDWR if mode.nil? && options[:mode].nil?
    raise Errno::EACCES if string.frozen? && flags & (File::WRONLY | File::RDWR) != 0
    string.clear if flags & File::TRUNC != 0
    encodings ||= options[:external_encoding] || options[:encoding]
    @__cursor ||= Cursor.new
    @__cursor.encoding = encodings ? IO.__parse_encodings(encodings)[0] : (Encoding::BINARY if kind == "b")
    __start(string, flags)
  end

  def __start(string, flags)
    @__cursor.string = string
    @__cursor.flags = flags
    @__cursor.position = @__cursor.lineno = 0
    @__reads = flags & File::WRONLY == 0
    @__writes = flags & (File::WRONLY | File::RDWR) != 0
    self
  end

  def initialize_copy(other)
    converted = StringIO === other ? other : other.respond_to?(:to_strio) && other.to_strio
    raise TypeError, "can't convert #{other.class} into StringIO" unless StringIO === converted
    @__cursor, @__reads, @__writes = converted.__state
    self
  end

  def __state = [@__cursor, @__reads, @__writes]
  def __cursor = @__cursor || raise(IOError, "uninitialized StringIO")
  def __reading = @__reads ? @__cursor : raise(IOError, "not opened for reading")
  def __writing = @__writes && !@__cursor.string.frozen? ? @__cursor : raise(IOError, "not opened for writing")
  def __end_of_file = raise(EOFError, "end of file reached")

  def __finish
    @__reads = @__writes = false
    nil
  end

  def reopen(*arguments, **options)
    raise FrozenError.new("can't modify frozen #{self.class}: #{inspect}", receiver: self) if frozen?
    if arguments.empty? then __start(string, File::RDWR)
    elsif arguments.size == 1 && !(String === arguments[0]) then initialize_copy(arguments[0]).rewind
    else initialize(*arguments, **options)
    end
    self
  end

  def string = __cursor.string

  def string=(string)
    string = __string_argument(string)
    __start(string, string.frozen? ? File::RDONLY : File::RDWR)
  end

  def close = __finish
  def closed? = !@__reads && !@__writes
  def closed_read? = !@__reads
  def closed_write? = !@__writes

  def close_read
    raise IOError, "closing non-duplex IO for reading" if __cursor.flags & File::WRONLY != 0
    @__reads = nil
  end

  def close_write
    raise IOError, "closing non-duplex IO for writing" if __cursor.flags & (File::WRONLY | File::RDWR) == 0
    @__writes = nil
  end

  def size = __cursor.string.bytesize
  alias length size
  def lineno = __cursor.lineno
  def pos = __cursor.position
  alias tell pos
  def eof? = __reading.position >= size
  alias eof eof?
  def rewind = __cursor.lineno = __cursor.position = 0

  def lineno=(number)
    __cursor.lineno = __long_argument(number)
  end

  def pos=(position)
    position = __long_argument(position)
    raise Errno::EINVAL if position < 0
    __cursor.position = position
  end

  def seek(offset, whence = SEEK_SET)
    offset = __long_argument(offset)
    raise IOError, "closed stream" if closed?
    origin = { SEEK_SET => 0, SEEK_CUR => pos, SEEK_END => size }[whence.nil? ? SEEK_SET : __long_argument(whence)]
    raise Errno::EINVAL, "Invalid whence" unless origin
    self.pos = origin + offset
    0
  end

  def flush = self
  def fsync = 0
  def sync = true
  def sync=(ignored); end
  def tty? = false
  alias isatty tty?
  def pid = nil
  def fileno = nil
  def fcntl(*) = raise(NotImplementedError, "fcntl() function is unimplemented on this machine")
  def inspect = Kernel.instance_method(:to_s).bind_call(self)

  def external_encoding = __cursor.encoding || __cursor.string.encoding
  def internal_encoding = nil
  def binmode = set_encoding(Encoding::BINARY)

  def set_encoding(external, _internal = nil, _options = nil)
    __cursor.encoding = IO.__parse_encodings(external)[0] || Encoding.default_external
    string.force_encoding(__cursor.encoding) if @__writes && !string.frozen?
    self
  end

  def set_encoding_by_bom
    return unless @__reads && IO.__utf_8_mark?(__slice(3).b)
    __cursor.position += 3
    __cursor.encoding = Encoding::UTF_8
  end

  def __write(text)
    cursor = __writing
    text = "#{text}" unless String === text
    string = cursor.string
    encoding = cursor.encoding || string.encoding
    unless text.encoding == encoding || text.ascii_only? || [Encoding::BINARY, Encoding::US_ASCII].intersect?([encoding, text.encoding])
      text = text.encode(encoding)
    end
    return 0 if text.empty?
    cursor.position = string.bytesize if cursor.flags & File::APPEND != 0
    count = IO.__overwrite(string, cursor.position, text)
    cursor.position += count
    count
  end

  def write(text = "", *more)
    count = __write(text)
    more.empty? ? count : count + more.sum { __write(it) }
  end

  def syswrite(text) = write(text)
  def write_nonblock(text, exception: true) = write(text)
  def puts(*lines) = IO.__puts(self, *lines)
  def print(*objects) = IO.__print(self, *objects)

  def <<(text)
    write(text)
    self
  end

  def printf(format, *arguments)
    write(Kernel.format(format, *arguments))
    nil
  end

  def putc(character)
    __writing
    __write(IO.__character(character))
    character
  end

  def truncate(length)
    string = __writing.string
    length = __long_argument(length)
    raise Errno::EINVAL, "negative length" if length < 0
    length < size ? string.replace(string.byteslice(0, length)) : IO.__overwrite(string, length, "")
    0
  end

  def __slice(length, position = @__cursor.position) = @__cursor.string.byteslice(position, length) || "".dup

  def __take(length, encoding)
    bytes = __slice(length).force_encoding(encoding)
    @__cursor.position += bytes.bytesize
    bytes
  end

  def __deliver(bytes, buffer)
    return bytes unless buffer
    encoding = buffer.encoding
    buffer.replace(bytes).force_encoding(encoding)
  end

  def read(length = nil, buffer = nil)
    __reading
    buffer &&= __string_argument(buffer)
    return buffer ? buffer.replace(read) : __take(size, external_encoding) if length.nil?
    length = __long_argument(length)
    raise ArgumentError, "negative length #{length} given" if length < 0
    bytes = __deliver(__take(length, Encoding::BINARY), buffer)
    bytes unless length > 0 && bytes.empty?
  end

  def pread(length, offset, buffer = nil)
    length = __long_argument(length)
    raise ArgumentError, "negative string size (or size too big): #{length}" if length < 0
    return buffer || "".dup if length == 0
    offset = __long_argument(offset)
    raise Errno::EINVAL, "pread: Invalid offset argument: #{offset}" if offset < 0
    __end_of_file if offset >= __reading.string.bytesize
    __deliver(__slice(length, offset).b, buffer && __string_argument(buffer))
  end

  def sysread(length = nil, buffer = nil) = read(length, buffer) || __end_of_file
  alias readpartial sysread
  def read_nonblock(length, buffer = nil, exception: true) = read(length, buffer) || (__end_of_file if exception)

  def getbyte
    cursor = __reading
    byte = cursor.string.getbyte(cursor.position)
    cursor.position += 1 if byte
    byte
  end

  def getc
    return if eof?
    character = __slice(4).force_encoding(external_encoding)[0]
    @__cursor.position += character.bytesize
    character
  end

  def readchar = getc || __end_of_file
  def readbyte = getbyte || __end_of_file

  def ungetbyte(byte)
    __reading
    __unget(Integer === byte ? (byte & 0xff).chr : __string_argument(byte)) unless byte.nil?
  end

  def ungetc(character)
    __reading
    __unget(Integer === character ? character.chr(external_encoding) : __string_argument(character)) unless character.nil?
  end

  # The bytes take the place of those before the position, and the string grows at its start if those are too few.
  def __unget(bytes)
    raise IOError, "not modifiable string" if string.frozen?
    start = pos - bytes.bytesize
    IO.__overwrite(string, 0, start < 0 ? bytes.b << __slice(size).b : "")
    IO.__overwrite(string, start, bytes) unless start < 0 || bytes.empty?
    @__cursor.position = [start, 0].max
    nil
  end

  def __skip_newlines = (@__cursor.position += 1 while @__cursor.string.getbyte(@__cursor.position) == 10)

  def __line(separator, limit, chomp)
    cursor = __reading
    return __take(0, external_encoding) if limit == 0
    is_paragraph = separator&.empty?
    __skip_newlines if is_paragraph
    string = cursor.string
    start = cursor.position
    stop = string.bytesize
    return if start >= stop
    if limit && start + limit < stop
      stop = start + limit
      stop += 1 while external_encoding == Encoding::UTF_8 && string.getbyte(stop)&.&(0xc0) == 0x80
    end
    found = separator && IO.__find(string, is_paragraph ? "\n\n" : separator, start, stop)
    found += 1 while is_paragraph && found && found < stop && string.getbyte(found) == 10
    line = __take((found || stop) - start, cursor.encoding || string.encoding)
    line.chomp!(separator) if chomp && found
    cursor.lineno += 1
    line
  end

  def gets(*format, **options) = $_ = __line(*IO.__line_format(*format, **options))
  def readline(...) = gets(...) || __end_of_file

  def each_line(*format, **options)
    return to_enum(:each_line, *format, **options) unless block_given?
    separator, limit, chomp = IO.__line_format(*format, **options)
    raise ArgumentError, "invalid limit: 0 for each_line" if limit == 0
    while (line = __line(separator, limit, chomp))
      yield line
    end
    self
  end
  alias each each_line

  def readlines(*format, **options)
    separator, limit, chomp = IO.__line_format(*format, **options)
    raise ArgumentError, "invalid limit: 0 for readlines" if limit == 0
    each_line(separator, limit, chomp:).to_a
  end

  def __each(reader)
    while (item = __send__(reader))
      yield item
    end
    self
  end

  def each_byte(&block) = block ? __each(:getbyte, &block) : to_enum(:each_byte)
  def each_char(&block) = block ? __each(:getc, &block) : to_enum(:each_char)
  def each_codepoint = block_given? ? each_char { yield it.ord } : to_enum(:each_codepoint)
end
