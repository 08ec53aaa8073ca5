# A file name as an object. The standard library's pathname.rb adds the methods that need other libraries.
class Pathname
  def self.pwd = new(Dir.pwd)
  def self.getwd = pwd

  def self.glob(*arguments, **options, &block)
    paths = Dir.glob(*arguments, **options).map { new(it) }
    block ? paths.each(&block) && nil : paths
  end

  def initialize(path)
    path = path.to_path if path.respond_to?(:to_path)
    raise TypeError, "Pathname.new requires a String, #to_path or #to_str" unless (path = String.try_convert(path))
    raise ArgumentError, "pathname contains null byte" if path.include?("\0")
    @path = path.dup
  end

  def to_s = @path.dup
  alias to_path to_s
  def inspect = "#<Pathname:#{@path}>"
  def hash = @path.hash
  def ==(other) = Pathname === other && other.to_s == @path
  alias === ==
  alias eql? ==
  def <=>(other) = (@path.tr("/", "\0") <=> other.to_s.tr("/", "\0") if Pathname === other)
  def freeze = super.tap { @path.freeze }

  def __like(path) = self.class.new(path)
  def __names = @path.split("/").reject(&:empty?)
  def __root = @path[0, @path.each_char.find_index { it != "/" } || @path.size]

  def sub(...) = __like(@path.sub(...))
  def sub_ext(extension) = __like(@path.delete_suffix(extname) + extension)
  def absolute? = @path.start_with?("/")
  def relative? = !absolute?
  def root? = absolute? && __names.empty?
  def parent = self + ".."
  def split = File.split(@path).map { __like(it) }
  def each_filename(&block) = block ? __names.each(&block) && nil : to_enum(:each_filename)
  def descend(&block) = block ? ascend.reverse_each(&block) && nil : to_enum(:descend)

  def ascend
    return to_enum(:ascend) unless block_given?
    yield self
    path = @path
    (__names.size - (absolute? ? 0 : 1)).times { yield __like(path = File.dirname(path)) }
    nil
  end

  # When links are considered, `name/..` may lead anywhere, and a trailing slash or dot asks for a directory.
  def cleanpath(considers_links = false)
    names = __names.each_with_object([]) do |name, kept|
      next if name == "." || (name == ".." && kept.empty? && absolute?)
      name == ".." && !considers_links && !kept.empty? && kept.last != ".." ? kept.pop : kept << name
    end
    return __like(absolute? ? "/" : ".") if names.empty?
    ending = __names.last == "." ? "/." : @path.end_with?("/") ? "/" : "" if considers_links && names.last != ".."
    __like("#{"/" if absolute?}#{names.join("/")}#{ending}")
  end

  # Leading `..` of the other path cancel names at the end of this one.
  def +(other)
    other = Pathname.new(other) unless Pathname === other
    return other if other.absolute?
    own = __names
    rest = other.to_s.split("/", -1)
    loop do
      rest.shift while rest.first == "." || rest.first == ""
      own.pop while own.last == "."
      break unless rest.first == ".." && (own.empty? ? absolute? : own.last != "..")
      own.pop
      rest.shift
    end
    joined = __root + (own + rest).join("/")
    Pathname.new(joined.empty? ? "." : joined)
  end
  alias / +

  def join(*others) = others.inject(self, :+)

  def relative_path_from(base)
    base = (Pathname === base ? base : Pathname.new(base)).cleanpath
    target = cleanpath
    if base.absolute? != absolute?
      raise ArgumentError, "different prefix: #{target.__root.inspect} and #{base.to_s.inspect}"
    end
    down, up = [target, base].map { it.__names - ["."] }
    [down, up].each(&:shift) while !down.empty? && down.first == up.first
    raise ArgumentError, "base_directory has ..: #{base.to_s.inspect}" if up.include?("..")
    Pathname.new(up.empty? && down.empty? ? "." : [*up.map { ".." }, *down].join("/"))
  end

  %i[
    atime binread binwrite birthtime blockdev? chardev? ctime directory? executable? executable_real? exist? extname
    file? ftype grpowned? lstat mtime open owned? pipe? read readable? readable_real? readlines rename setgid? setuid?
    size size? socket? stat sticky? symlink? sysopen truncate world_readable? world_writable? writable? writable_real?
    write zero?
  ].each do |name|
    define_method(name) { |*arguments, **options, &block| File.__send__(name, @path, *arguments, **options, &block) }
  end

  %i[basename dirname expand_path readlink realdirpath realpath].each do |name|
    define_method(name) { |*arguments| __like(File.__send__(name, @path, *arguments)) }
  end

  %i[chmod lchmod chown lchown utime lutime].each do |name|
    define_method(name) { |*arguments| File.__send__(name, *arguments, @path) }
  end

  def each_line(...) = File.foreach(@path, ...)
  def fnmatch?(pattern, ...) = File.fnmatch?(pattern, @path, ...)
  alias fnmatch fnmatch?
  def make_link(target) = File.link(target, @path)
  def make_symlink(target) = File.symlink(target, @path)
  def empty? = directory? ? Dir.empty?(@path) : File.empty?(@path)
  def mkdir(...) = Dir.mkdir(@path, ...)
  def rmdir = Dir.rmdir(@path)
  def opendir(&) = Dir.open(@path, &)
  def unlink = directory? && !symlink? ? rmdir : File.unlink(@path)
  alias delete unlink
  def entries = Dir.entries(@path).map { __like(it) }
  def each_entry(&block) = block ? entries.each(&block) && nil : to_enum(:each_entry)
  def each_child(with_directory = true, &) = children(with_directory).each(&)

  def children(with_directory = true)
    Dir.children(@path).map { __like(with_directory && @path != "." ? File.join(@path, it) : it) }
  end

  def glob(pattern, flags = 0, &block)
    paths = Dir.glob(pattern, flags, base: @path).map { self + it }
    block ? paths.each(&block) && nil : paths
  end

  def mkpath(mode: nil)
    ascend.take_while { !it.directory? }.reverse_each do |path|
      path.mkdir unless path.directory?
      path.chmod(mode) if mode
    end
    self
  end

  def mountpoint?
    own = lstat
    above = parent.lstat
    own.dev != above.dev || own.ino == above.ino
  rescue Errno::ENOENT
    false
  end
end
