# The files that ARGV names, read as one stream, or `$stdin` if it names none.
ARGF = Class.new do
  include Enumerable

  def self.name = "ARGF.class"
  def self.to_s = name
  def self.inspect = name

  def initialize(*names)
    @__names = names
    @__lineno = 0
  end

  def argv = @__names
  def lineno = @__lineno
  def to_s = "ARGF".dup
  alias inspect to_s

  def lineno=(number)
    $. = @__lineno = __long_argument(number)
  end

  # The file to read next, or nil when all are done.
  def __current
    return @__file if @__is_reading && !(@__uses_stdin && !argv.empty?)
    return if @__file && argv.empty? && !@__uses_stdin
    @__uses_stdin = argv.empty?
    @__name = @__uses_stdin ? "-" : __path_argument(argv.shift)
    @__file = @__name == "-" ? $stdin : File.new(@__name)
    @__file.binmode if @__is_binary
    @__file.set_encoding(*@__encodings) if @__encodings
    @__is_reading = !@__uses_stdin
    @__file
  end

  # Gives the block's first result that is not nil, moving on to the next file after each that is.
  def __first
    while (file = __current)
      result = yield file
      return result if result || @__uses_stdin
      skip
    end
  end

  def __required(purpose) = __current || raise(ArgumentError, "no stream#{" to #{purpose}" if purpose}")
  def __end_of_file = raise(EOFError, "end of file reached")

  def file = __current || @__file
  def to_io = file.to_io
  def filename = file && @__name
  alias path filename
  def closed? = file.closed?
  def binmode? = !!@__is_binary
  def fileno = __required(nil).fileno
  alias to_i fileno
  def pos = __required("tell").pos
  alias tell pos
  def seek(...) = __required("seek").seek(...)
  def eof? = (__current || raise(IOError, "closed stream")).eof?
  alias eof eof?
  def external_encoding = @__encodings ? file.external_encoding : Encoding.default_external
  def internal_encoding = @__encodings ? file.internal_encoding : Encoding.default_internal
  def inplace_mode = nil

  def inplace_mode=(extension)
    raise NotImplementedError, "editing in place is not supported"
  end

  def binmode
    @__is_binary = true
    @__file.binmode if @__is_reading || @__uses_stdin
    self
  end

  def pos=(position)
    __required("set position").pos = position
  end

  def rewind
    file = __required("rewind")
    @__lineno -= file.lineno
    file.rewind
  end

  def set_encoding(*encodings)
    __required("set encoding").set_encoding(*encodings)
    @__encodings = encodings
    self
  end

  def skip
    @__file.close if @__is_reading && @__name != "-"
    @__is_reading = false
    self
  end

  def close
    __current
    skip
    @__lineno = 0 if argv.empty?
    self
  end

  def __line(...)
    line = nil
    skip while (file = __current) && !(line = file.gets(...)) && !@__uses_stdin
    $. = @__lineno += 1 if line
    line
  end

  def gets(...) = $_ = __line(...)
  def readline(...) = gets(...) || __end_of_file
  def getc = __first(&:getc)
  def getbyte = __first(&:getbyte)
  def readchar = getc || __end_of_file
  def readbyte = getbyte || __end_of_file
  def readlines(...) = each_line(...).to_a
  alias to_a readlines

  def read(length = nil, buffer = nil)
    text = buffer && __string_argument(buffer).clear
    __first do |file|
      part = file.read(length && length - (text&.bytesize || 0))
      text = text ? text << part : part if part
      text if length && text && text.bytesize >= length
    end
    text
  end

  def readpartial(length, buffer = nil) = __partial(buffer) { it.readpartial(length, buffer) } || __end_of_file

  def read_nonblock(length, buffer = nil, exception: true)
    IO.__check_flag(:exception, exception)
    __partial(buffer) { it.read_nonblock(length, buffer, exception:) || __end_of_file } || (__end_of_file if exception)
  end

  def __partial(buffer)
    buffer&.clear
    (file = __current) && yield(file)
  rescue EOFError
    skip
    buffer || "".dup unless argv.empty?
  end

  def __each(reader)
    while (item = __send__(reader))
      yield item
    end
    self
  end

  def each_line(*format, **options)
    return to_enum(:each_line, *format, **options) unless block_given?
    while (line = __line(*format, **options))
      yield line
    end
    self
  end
  alias each each_line

  def each_byte(&block) = block ? __each(:getbyte, &block) : __enumerator(:each_byte, nil)
  def each_char(&block) = block ? __each(:getc, &block) : __enumerator(:each_char, nil)
  def each_codepoint = block_given? ? each_char { yield it.ord } : __enumerator(:each_codepoint, nil)
end.new
ARGF.__hide(:names, ARGV)
