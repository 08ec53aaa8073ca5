# File: opening one, and the questions that are put in terms of others.
class File
  private def initialize(target, mode = nil, permissions = nil, **options)
    raise "reinitializing File" if __mode?(:initialized)
    warn("#{self.class}::new() does not take block; use #{self.class}::open() instead", uplevel: 0) if block_given?
    descriptor = !(String === target) && permissions.nil? && Integer.try_convert(target)
    descriptor ? __adopt(descriptor, mode, **options) : __open_path(__path_argument(target), mode, permissions, options)
  end

  def __open_path(path, mode, permissions, options)
    flags, kind, encodings = IO.__parse_mode(mode, options)
    raise ArgumentError, "perm specified twice" if permissions && options[:perm]
    __configure(kind, encodings, options) do
      __attach(IO.__open(path, flags, permissions || options[:perm]), flags, flags & TMPFILE == TMPFILE ? nil : path)
    end
  end

  def self.path(path) = __path_argument(path)
  def self.split(path) = [dirname(path = __path_argument(path)), basename(path)]
  def self.absolute_path?(path) = __path_argument(path).start_with?("/")
  def self.ftype(path) = lstat(path).ftype
  def self.atime(file) = __stat(file, "rb_file_s_atime").atime
  def self.mtime(file) = __stat(file, "rb_file_s_mtime").mtime
  def self.ctime(file) = __stat(file, "rb_file_s_ctime").ctime

  def self.realdirpath(path, base = nil)
    realpath(path, base)
  rescue Errno::ENOENT
    directory = realpath(dirname(path), base)
    last = join(directory, basename(path))
    symlink?(last) ? realdirpath(readlink(last), directory) : last
  end

  def self.fnmatch?(pattern, path, flags = 0)
    pattern = __string_argument(pattern)
    path = __path_argument(path)
    flags = __long_argument(flags)
    return __match?(pattern, path, flags) if flags & FNM_EXTGLOB == 0
    Dir.__expand_braces(pattern, flags).any? { __match?(it, path, flags) }
  end
  alias fnmatch fnmatch?

  def atime = stat.atime
  def mtime = stat.mtime
  def ctime = stat.ctime
  def birthtime = File.birthtime(self)
  def lstat = File.lstat(__check_open.path)

  def size
    flush if __buffered_output?
    stat.size
  end
end

class File::Stat
  include Comparable

  def <=>(other) = (mtime <=> other.mtime if File::Stat === other)
  def birthtime = raise(NotImplementedError, "birthtime is unimplemented for File::Stat")

  def inspect
    fields = %i[dev ino mode nlink uid gid rdev size blksize blocks atime mtime ctime].map do |name|
      value = __send__(name)
      case name
      when :dev, :rdev then "#{name}=0x#{value.to_s(16)}"
      when :mode then "#{name}=0#{value.to_s(8)}"
      else "#{name}=#{value.inspect}"
      end
    end
    "#<#{self.class} #{fields.join(", ")}>"
  end
end

module Kernel
  module_function def test(command, file, other = nil)
    command = Integer === command ? command.chr : __string_argument(command)[0]
    question = {
      "b" => :blockdev?, "c" => :chardev?, "d" => :directory?, "e" => :exist?, "f" => :file?, "g" => :setgid?,
      "G" => :grpowned?, "k" => :sticky?, "l" => :symlink?, "o" => :owned?, "O" => :owned?, "p" => :pipe?,
      "r" => :readable?, "R" => :readable_real?, "s" => :size?, "S" => :socket?, "u" => :setuid?, "w" => :writable?,
      "W" => :writable_real?, "x" => :executable?, "X" => :executable_real?, "z" => :zero?, "A" => :atime,
      "M" => :mtime, "C" => :ctime
    }[command]
    return File.__send__(question, file) if question
    return File.identical?(file, other) if command == "-"
    order = { "<" => -1, "=" => 0, ">" => 1 }.fetch(command) { raise ArgumentError, "unknown command '#{command}'" }
    File.exist?(file) && File.exist?(other) && (File.mtime(file) <=> File.mtime(other)) == order
  end
end

module Kernel
  module_function def Pathname(path) = Pathname === path ? path : Pathname.new(path)
end
