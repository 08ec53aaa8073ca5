# Dir: walking and entering directories, over the system calls of core/system/dir.c.
class Dir
  include Enumerable

  def self.open(path, **options)
    directory = new(path, **options)
    return directory unless block_given?
    begin
      yield directory
    ensure
      directory.close
    end
  end

  def self.for_fd(descriptor) = allocate.__open(__long_argument(descriptor))
  def self.entries(path, **options) = open(path, **options, &:to_a)
  def self.children(path, **options) = open(path, **options, &:children)
  def self.exist?(path) = File.directory?(path)
  def self.empty?(path) = File.stat(path).directory? && children(path).empty?
  def self.chroot(path) = raise(NotImplementedError, "Dir.chroot is not supported")

  def self.foreach(path, **options, &block)
    return __enumerator(:foreach, nil, [path, options], true) unless block
    open(path, **options) { it.each(&block) }
    nil
  end

  def self.each_child(path, **options, &block)
    return __enumerator(:each_child, nil, [path, options], true) unless block
    open(path, **options) { it.each_child(&block) }
    nil
  end

  def self.chdir(path = ENV["HOME"] || ENV["LOGDIR"] || raise(ArgumentError, "HOME/LOGDIR not set"))
    path = __path_argument(path)
    block_given? ? __visit(path) { yield path } : __move(path)
  end

  def self.fchdir(descriptor, &block)
    descriptor = __long_argument(descriptor)
    block ? __visit(descriptor, &block) : __move(descriptor)
  end

  def self.__move(place, is_temporary = false)
    if (visitor = Dir.__hidden(:visitor))
      raise "conflicting chdir during another chdir block" unless visitor == Thread.current
      warn("conflicting chdir during another chdir block", uplevel: 0) unless is_temporary
    end
    __enter(place)
  end

  def self.__visit(place)
    origin = Integer === place ? Dir.new(".") : pwd
    outer = Dir.__hidden(:visitor)
    __move(place, true)
    begin
      Dir.__hide(:visitor, Thread.current)
      yield
    ensure
      Dir.__hide(:visitor, outer)
      __enter(Dir === origin ? origin.fileno : origin)
      origin.close if Dir === origin
    end
  end

  private def initialize(path, encoding: nil)
    @__encoding = encoding && Encoding.find(encoding)
    __open(__hide(:path, __path_argument(path)))
  end

  def path = @__path&.dup
  alias to_path path
  def inspect = "#<#{self.class}:#{path}>"
  def chdir(&) = Dir.fchdir(fileno, &)
  def children = each_child.to_a

  def pos=(position)
    seek(position)
    position
  end

  def read
    name = __read or return
    name.force_encoding(@__encoding) if @__encoding
    Encoding.default_internal ? name.encode : name
  rescue EncodingError
    name
  end

  def each
    return __enumerator(:each, nil) unless block_given?
    rewind
    while (name = read)
      yield name
    end
    self
  end

  def each_child
    return __enumerator(:each_child, nil) unless block_given?
    each { yield it unless it == "." || it == ".." }
  end
end

# Globbing.
class Dir
  def self.[](*patterns, base: nil, sort: true) = glob(patterns.size == 1 ? patterns[0] : patterns, base:, sort:)

  def self.glob(patterns, positional_flags = 0, flags: positional_flags, base: nil, sort: true, &block)
    IO.__check_flag(:sort, sort)
    flags = __long_argument(flags) & ~File::FNM_CASEFOLD
    base = base.nil? ? "" : __path_argument(base)
    base += "/" unless base.empty?
    found = []
    (Array.try_convert(patterns) || [patterns]).each do |pattern|
      raise ArgumentError, "nul-separated glob pattern is deprecated" if String === pattern && pattern.include?("\0")
      pattern = __path_argument(pattern)
      pattern.force_encoding(Encoding.default_external) if pattern.encoding == Encoding::US_ASCII
      __expand_braces(pattern, flags).each do |plain|
        segments = plain.split("/", -1)
        next if segments.empty? || segments.count { it != "**" } > 4096 # no path is that long
        __search(plain.start_with?("/") ? "" : base, plain[0, 0], [segments], flags, true, found)
      end
    end
    return found unless block
    found.each(&block)
    nil
  end

  def self.__expand_braces(pattern, flags)
    return [pattern] unless pattern.include?("{")
    depth = 0
    marks = []
    is_escaped = false
    pattern.each_char.with_index do |character, index|
      next is_escaped = false if is_escaped
      case character
      when "\\" then is_escaped = flags & File::FNM_NOESCAPE == 0
      when "{" then marks << index if (depth += 1) == 1
      when "," then marks << index if depth == 1
      when "}"
        next unless depth > 0 && (depth -= 1) == 0
        return [*marks, index].each_cons(2).flat_map do |before, after|
          __expand_braces(pattern[0, marks[0]] + pattern[before + 1...after] + pattern[index + 1..], flags)
        end
      end
    end
    depth == 0 ? [pattern] : []
  end

  # Adds what matches below `prefix`, which is empty or ends in a slash. Each of `tails` lists the segments that are
  # left to match. Following them all in one walk keeps the results of `**` in order.
  def self.__search(base, prefix, tails, flags, matches_dot, found)
    tails = tails.flat_map { |tail| tail[0] == "**" && tail.size > 1 ? [tail, __after_stars(tail)] : [tail] }.uniq
    is_here = base.empty? && prefix.empty?
    directory = is_here ? prefix + "." : prefix.dup.prepend(base)
    found << (prefix.empty? ? "/" : prefix) if tails.delete([""]) && !is_here && File.directory?(directory)
    patterned, literal = tails.partition { it[0].count("*?[") > 0 }
    steps = {}
    matches_dot &&= flags & File::FNM_DOTMATCH != 0 || patterned.none? { it[0] == "**" }
    __match_entries(directory, patterned, flags, matches_dot, steps) unless patterned.empty?
    literal.each do |segment, *rest|
      name = flags & File::FNM_NOESCAPE == 0 ? __unescape(segment) : segment
      path = "#{base}#{prefix}#{name}"
      (steps[name] ||= []) << rest if !rest.empty? || File.exist?(path) || File.symlink?(path)
    end
    steps.keys.sort!.each do |name|
      rests = steps[name]
      found << prefix + name if rests.delete([])
      __search(base, prefix + name + "/", rests, flags, matches_dot && patterned.empty?, found) unless rests.empty?
    end
  end

  def self.__after_stars(tail)
    tail = tail.drop(1) while tail.size > 1 && (tail[0] == "**" || tail[0].empty?)
    tail
  end

  def self.__match_entries(directory, tails, flags, matches_dot, steps)
    entries = __list(directory)
    entries.delete("..")
    entries.delete(".") unless matches_dot
    tails.each do |tail|
      segment, *rest = tail
      descends = segment == "**" && !rest.empty?
      entries.each do |name, is_directory|
        next if descends && (!is_directory || name == ".")
        (steps[name] ||= []) << (descends ? tail : rest) if File.__match?(segment, name, flags)
      end
    end
  end

  def self.__unescape(segment)
    return segment unless segment.include?("\\")
    segment.split("\\\\", -1).map { it.delete("\\") }.join("\\")
  end
end
