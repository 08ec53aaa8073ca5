# Starting other programs. core/system/spawn.c carries out the plans that are made here.
module Process
  def self.spawn(*arguments) = __start(arguments) { raise it }
  def self.exec(*arguments) = __plan(arguments) { __exec(*it) }

  # Gives the child's pid, or else what the block makes of the error that kept the program from starting.
  def self.__start(arguments)
    pid, error = __plan(arguments) { __spawn(*it) }
    return pid unless error
    __wait(pid, 0)
    yield error
  end

  # Takes the environment off the front of `arguments` and the options off its end.
  def self.__take_hashes(arguments)
    options = !(String === arguments.last) && Hash.try_convert(arguments.last)
    arguments.pop if options
    variables = !(String === arguments.first) && Hash.try_convert(arguments.first)
    arguments.shift if variables
    return variables || {}, options || {}
  end

  # Yields the program, its arguments, its environment and the steps, while the files that those need are open.
  def self.__plan(arguments)
    files = []
    variables, options = __take_hashes(arguments = arguments.dup)
    program, words = __command(arguments)
    environment = __child_environment(variables, options[:unsetenv_others])
    steps = __steps(options, files)
    search_path = environment&.[]("PATH") || __getenv("PATH") || "/usr/local/bin:/usr/bin:/bin"
    yield [__locate(program, search_path), words, environment&.map { |name, value| "#{name.b}=#{value.b}" }, steps]
  ensure
    files.each(&:close)
  end

  def self.__word(value)
    word = __string_argument(value)
    raise ArgumentError, "string contains null byte" if word.include?("\0")
    word
  end

  def self.__command(arguments)
    raise ArgumentError, "wrong number of arguments (given 0, expected 1+)" if arguments.empty?
    first, *rest = arguments
    rest.map! { __word(it) }
    if (pair = Array.try_convert(first))
      raise ArgumentError, "wrong first argument" unless pair.size == 2
      return __path_argument(pair[0]), [__word(pair[1]), *rest]
    end
    first = String === first ? __word(first) : __path_argument(first)
    return first, [first, *rest] unless rest.empty?
    words = first.b.split
    return "/bin/sh", ["sh", "-c", first] if __for_shell?(first.b, words[0] || "")
    return words[0] || "", words
  end

  def self.__for_shell?(line, first_word)
    line.count("*?{}[]<>()~&|\\\\$;'`\"\n#") > 0 || first_word.include?("=") ||
      %w[! . : alias bg break case cd command continue do done elif else esac eval exec exit export fc fg fi for getopts
         hash if in jobs read readonly return set shift then times trap type ulimit umask unalias unset until wait
         while].include?(first_word)
  end

  def self.__locate(program, search_path)
    return program if program.include?("/") || program.empty?
    search_path.split(":", -1).each do |directory|
      candidate = File.join(directory.empty? ? "." : directory, program)
      return candidate if File.executable?(candidate) && File.file?(candidate)
    end
    __record(Status.__of(pid, 127 << 8))
    raise Errno::ENOENT, program
  end

  def self.__child_environment(variables, starts_empty)
    return if variables.empty? && !starts_empty
    variables.each_with_object(starts_empty ? {} : __environment) do |(name, value), environment|
      name = __word(name)
      raise ArgumentError, "environment name contains a equal : #{name}" if name.include?("=")
      value.nil? ? environment.delete(name) : environment[name] = __word(value)
    end
  end

  def self.__steps(options, files)
    steps = []
    redirections = {}
    options.each do |key, value|
      case key
      when :unsetenv_others, :close_others
        IO.__check_flag(key, value) unless value.nil?
        steps << [:close_others] if value && key == :close_others
      when :chdir then steps << [:chdir, __path_argument(value)]
      when :pgroup then steps << [:group, __group_id(value)] if value
      when :umask then steps << [:umask, __long_argument(value)]
      when :uid, :gid then raise NotImplementedError, "the #{key} option of spawn is not supported"
      when :in, :out, :err, Integer, IO, Array then __redirect(redirections, key, value, files)
      when Symbol
        raise ArgumentError, "wrong exec option symbol: #{key}" unless key.start_with?("rlimit_")
        soft, hard = value
        steps << [:limit, *__limit(key.name.delete_prefix("rlimit_").upcase, soft, hard || soft)]
      else __redirect(redirections, IO.try_convert(key) || raise(ArgumentError, "wrong exec option"), value, files)
      end
    end
    steps + __redirection_steps(redirections, files)
  end

  def self.__group_id(value)
    id = value == true ? 0 : __long_argument(value)
    raise ArgumentError, "negative process group ID : #{id}" if id < 0
    id
  end

  def self.__descriptor(value)
    case value
    when Symbol then %i[in out err].index(value) or raise ArgumentError, "wrong exec redirect symbol: #{value}"
    when Integer then value < 0 ? raise(ArgumentError, "negative file descriptor") : __long_argument(value)
    else
      io = IO.try_convert(value) or raise ArgumentError, "wrong exec redirect action"
      io.flush if io.__buffered_output?
      io.fileno
    end
  end

  # Notes for each of the child's descriptors one of ours, :close, or in an Array another of the child's.
  def self.__redirect(redirections, key, value, files)
    targets = (Array === key ? key : [key]).map { __descriptor(it) }
    value = [value, targets.all? { it == 1 || it == 2 } ? "w" : "r"] if String === value
    source =
      if value == :close then value
      elsif !(Array === value) then __descriptor(value)
      elsif value[0] == :child then [__descriptor(value[1])]
      else (files << File.new(__path_argument(value[0]), value[1], value[2] || 0o644)).last.fileno
      end
    targets.each do |target|
      raise ArgumentError, "fd #{target} specified twice" if redirections.key?(target)
      redirections[target] = source
    end
  end

  # A source that is also a target is first copied out of the way, so the order of the steps does not matter.
  def self.__redirection_steps(redirections, files)
    late, early = redirections.partition { |_, source| !(Integer === source) }
    steps = early.map do |target, source|
      next [:copy, source, target] if source == target || !redirections.key?(source)
      duplicate_closing_on_exec = 1030
      copy = IO.for_fd(source, autoclose: false).fcntl(duplicate_closing_on_exec, [*redirections.keys, 2].max + 1)
      files << IO.for_fd(copy)
      [:copy, copy, target]
    end
    steps + late.map { |target, source| source == :close ? [:close, target] : [:copy, source[0], target] }
  end
end

module Kernel
  module_function def spawn(*arguments) = Process.__start(arguments) { raise it }
  module_function def exec(*arguments) = Process.__plan(arguments) { Process.__exec(*it) }

  module_function def system(*arguments, exception: false, **options)
    IO.__check_flag(:exception, exception)
    arguments << options unless options.empty?
    Process.__record(nil)
    Process.__flush # whose failure is not that of the command
    begin
      pid = Process.__start(arguments) { raise it }
    rescue SystemCallError
      exception ? raise : (return nil)
    end
    Process.wait(pid)
    return true if $?.success?
    raise "Command failed with #{$?.__ending}: #{arguments.find { !(Hash === it) }}" if exception
    false
  end

  module_function def `(command) = IO.popen(__string_argument(command)) { it.__read }
end

class IO
  def self.popen(*arguments, **options)
    variables, more_options = Process.__take_hashes(arguments)
    count = arguments.size
    raise ArgumentError, "wrong number of arguments (given #{count}, expected 1..2)" unless count.between?(1, 2)
    command, mode = arguments
    options = more_options.merge(options)
    own = options.slice(:mode, :flags, :binmode, :textmode, :encoding, :external_encoding, :internal_encoding)
    flags, kind, encodings = __parse_mode(mode, own)
    io = allocate
    io.__configure(kind, encodings, own) do
      next if io.__connect(flags & (WRONLY | RDWR)) { __start_piped(command, variables, options.except(*own.keys), it) }
      return unless block_given?
      yield nil
      [$stdout, $stderr].each(&:flush)
      Kernel.exit!(0)
    end
    return io unless block_given?
    begin
      yield io
    ensure
      io.close
    end
  end

  # Gives the pid, or nil in a child that the command "-" has forked.
  def self.__start_piped(command, variables, options, ends)
    if (words = Array.try_convert(command)&.dup)
      more_variables, more_options = Process.__take_hashes(words)
      words[0] = [words[0], words[0]] unless Array === words[0]
      return Process.spawn(variables.merge(more_variables), *words, more_options.merge(options, ends))
    end
    return Process.spawn(variables, command, options.merge(ends)) unless command == "-"
    pid = Process.fork
    return pid if pid
    STDIN.reopen(ends[0]) if ends[0]
    STDOUT.reopen(ends[1]).sync = true if ends[1]
    nil
  end

  # Yields the child's ends of the pipes by their descriptors there, to a block that starts it and gives its pid.
  def __connect(access)
    reader, child_output = IO.pipe unless access == WRONLY
    child_input, writer = IO.pipe unless access == RDONLY
    pid = yield({ 0 => child_input, 1 => child_output }.compact)
    return unless pid
    own = (reader || writer).__set_mode(:borrowed, true)
    __attach(own.fileno, reader ? RDONLY : WRONLY, nil).__set_mode(:sync, true)
    __set_writer(writer) if reader
    @__duplex = true
    @__child = pid
  ensure
    [child_input, child_output, reader, (writer unless pid && reader)].each { it&.close }
  end
end
