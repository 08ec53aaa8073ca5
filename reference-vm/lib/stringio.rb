# A String behind the methods of an IO. Those that move bytes are in core/system/string_io.c.
class StringIO
  include Enumerable
  IO.__define_string_io(self)

  VERSION = "3.2.0".freeze
  MAX_LENGTH = 2**63 - 1
  SEEK_SET = IO::SEEK_SET
  SEEK_CUR = IO::SEEK_CUR
  SEEK_END = IO::SEEK_END

  def self.open(*arguments, **options)
    io = new(*arguments, **options)
    return io unless block_given?
    begin
      yield io
    ensure
      io.__use_string(nil, false).__allow(false, false)
    end
  end

  def initialize(string = "".dup.force_encoding(Encoding.default_external), mode = nil, **options)
    warn("#{self.class}::new() does not take block; use #{self.class}::open() instead", uplevel: 0) if block_given?
    string = string.nil? ? "".freeze : __string_argument(string)
    flags, kind, encodings = IO.__parse_mode(mode, options) unless mode.nil? && options.size == 0
    flags = string.frozen? ? File::RDONLY : File::RDWR if mode.nil? && options[:mode].nil?
    raise Errno::EACCES if string.frozen? && flags & (File::WRONLY | File::RDWR) != 0
    string.clear if flags & File::TRUNC != 0
    encodings ||= options[:external_encoding] || options[:encoding]
    __use_encoding(encodings ? IO.__parse_encodings(encodings)[0] : (Encoding::BINARY if kind == "b"))
    __start(string, flags)
  end

  def __start(string, flags)
    @__access = flags & (File::WRONLY | File::RDWR)
    __allow(@__access != File::WRONLY, @__access != File::RDONLY)
    __use_string(string, flags & File::APPEND != 0)
  end

  def initialize_copy(other)
    source = StringIO === other ? other : other.respond_to?(:to_strio) && other.to_strio
    raise TypeError, "can't convert #{other.class} into StringIO" unless StringIO === source
    @__access = source.__hidden(:access)
    __allow(!source.closed_read?, !source.closed_write?)
    __share(source)
  end

  def reopen(*arguments, **options)
    raise FrozenError.new("can't modify frozen #{self.class}: #{inspect}", receiver: self) if frozen?
    if arguments.empty? then __start(string, File::RDWR)
    elsif arguments.size == 1 && !(String === arguments[0]) then initialize_copy(arguments[0]).rewind
    else initialize(*arguments, **options)
    end
    self
  end

  def string=(string)
    string = __string_argument(string)
    __start(string, string.frozen? ? File::RDONLY : File::RDWR)
  end

  def close = __allow(false, false)
  def closed? = closed_read? && closed_write?

  def close_read
    raise IOError, "closing non-duplex IO for reading" if @__access == File::WRONLY
    __allow(false, !closed_write?)
  end

  def close_write
    raise IOError, "closing non-duplex IO for writing" if @__access == File::RDONLY
    __allow(!closed_read?, false)
  end

  def size = string ? string.bytesize : 0
  alias length size
  def rewind = self.lineno = self.pos = 0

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
  def internal_encoding = nil
  def binmode = set_encoding(Encoding::BINARY)

  def set_encoding(external, _internal = nil, _options = nil)
    encoding = __use_encoding(IO.__parse_encodings(external)[0] || Encoding.default_external)
    string.force_encoding(encoding) unless closed_write? || string.frozen?
    self
  end

  def set_encoding_by_bom
    raise FrozenError.new("can't modify frozen #{self.class}: #{inspect}", receiver: self) if frozen?
    return if closed_read? || !IO.__utf_8_mark?(__slice(pos, 3))
    self.pos += 3
    __use_encoding(Encoding::UTF_8)
  end

  def syswrite(text) = write(text)
  def write_nonblock(text, exception: true) = write(text)

  def printf(format, *arguments)
    write(Kernel.format(format, *arguments))
    nil
  end

  def putc(character)
    __check_writable
    __write(IO.__character(character))
    character
  end

  def truncate(length)
    __check_writable
    length = __long_argument(length)
    raise Errno::EINVAL, "negative length" if length < 0
    length < size ? string.replace(string.byteslice(0, length)) : IO.__overwrite(string, length, "")
    0
  end

  def __end_of_file = raise(EOFError, "end of file reached")
  def __slice(position, length) = (string.byteslice(position, length) || "").b

  def __deliver(bytes, buffer)
    return bytes if buffer.nil?
    encoding = (buffer = __string_argument(buffer)).encoding
    buffer.replace(bytes).force_encoding(encoding)
  end

  def read(length = nil, buffer = nil)
    return buffer.nil? ? __take(size, true) : __string_argument(buffer).replace(__take(size, true)) if length.nil?
    length = __long_argument(length)
    raise ArgumentError, "negative length #{length} given" if length < 0
    bytes = __deliver(__take(length, false), buffer)
    bytes unless length > 0 && bytes.empty?
  end

  def pread(length, offset, buffer = nil)
    length = __long_argument(length)
    raise ArgumentError, "negative string size (or size too big): #{length}" if length < 0
    return buffer || "".dup if length == 0
    offset = __long_argument(offset)
    raise Errno::EINVAL, "pread: Invalid offset argument: #{offset}" if offset < 0
    __end_of_file if offset >= __check_readable.bytesize
    __deliver(__slice(offset, length), buffer)
  end

  def sysread(length = nil, buffer = nil) = read(length, buffer) || __end_of_file
  alias readpartial sysread
  def read_nonblock(length, buffer = nil, exception: true) = read(length, buffer) || (__end_of_file if exception)
  def readchar = getc || __end_of_file
  def readbyte = getbyte || __end_of_file
  def readline(...) = gets(...) || __end_of_file

  def ungetbyte(byte)
    __check_readable
    __unget(Integer === byte ? (byte & 0xff).chr : __string_argument(byte)) unless byte.nil?
  end

  def ungetc(character)
    __check_readable
    return if character.nil?
    __unget(Integer === character ? character.chr(external_encoding) : __string_argument(character))
  end

  # The bytes take the place of those before the position, and the string grows at its start if those are too few.
  def __unget(bytes)
    raise IOError, "not modifiable string" if string.frozen?
    return if bytes.empty?
    start = pos - bytes.bytesize
    start < 0 ? IO.__overwrite(string, 0, bytes.b << __slice(pos, size)) : IO.__overwrite(string, start, bytes)
    self.pos = [start, 0].max
    nil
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
