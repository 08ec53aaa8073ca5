# Runs jobs in forked children, under caps on memory and time. A child that does not end with status 0 is a finding.
#
#   FILE.rb [--sample] [--here] [PATTERN]
#
# PATTERN picks jobs by name. --here runs them in this process and narrates, which suits a debugger.
require_relative "../ruby/_check"

module Harness
  SAMPLE = !ARGV.delete("--sample").nil?
  HERE = !ARGV.delete("--here").nil?
  PATTERN = Regexp.new(ARGV.first || "")
  MEGABYTE = 1 << 20
  BATCH = 16
  PATIENCE = 10 # a child that hangs is killed after this many times its CPU time

  @jobs = 0
  @findings = 0
  @narrates = HERE

  class << self
    # `megabytes` is address space, or nil for no cap. `seconds` is CPU time, so a busy machine changes nothing.
    def job(name, **caps, &) = jobs([name], **caps, &)

    # One job for each item, named by its `to_s`. They share children in batches, and `seconds` is for a batch.
    def jobs(items, megabytes: 512, seconds: 20, &body)
      items.select { PATTERN.match?(it.to_s) }.each_slice(BATCH) do |batch|
        @jobs += batch.size
        HERE ? batch.each(&body) : run(batch, megabytes, seconds, &body)
      end
    end

    # Says what is about to be tried. That is slow, so only the second run of a failed job does it.
    def narrate
      $stderr.puts(yield) if @narrates
    end

    def finish(title)
      puts "hardening, #{title}: #{@jobs} jobs, #{@findings} findings"
      exit(@jobs > 0 && @findings == 0)
    end

    private

    # A batch that fails is run again one job at a time, and takes the blame itself if none of them does.
    def run(batch, megabytes, seconds, &body)
      status, = in_child(megabytes, seconds) { batch.each(&body) }
      return if status.success?
      before = @findings
      batch.each { run([it], megabytes, seconds, &body) } if batch.size > 1
      report(batch.join(", "), status, megabytes, seconds) { batch.each(&body) } if @findings == before
    end

    def report(name, status, megabytes, seconds)
      @findings += 1
      _, errors = in_child(megabytes, seconds) do
        @narrates = true
        yield
      end
      ending = status.signaled? ? "SIG#{Signal.signame(status.termsig)}" : "status #{status.exitstatus}"
      puts "FAILED: #{name}: #{ending}", errors.scrub.split("rubric-vm: [BUG]").first.to_s.lines.last(2).map { "    #{it[0, 300]}" }
      $stdout.flush
    end

    # Yields if the deadline comes before the end.
    def read_until(reader, deadline)
      text = "".b
      text << reader.readpartial(MEGABYTE) while IO.select([reader], nil, nil, [deadline - Time.now, 0].max)
      yield
      text
    rescue EOFError
      text
    end

    def in_child(megabytes, seconds)
      $stdout.flush
      reader, writer = IO.pipe
      child = fork do
        $stderr.reopen(writer)
        Process.setrlimit(:CORE, 0)
        Process.setrlimit(:CPU, seconds, seconds + 1)
        Process.setrlimit(:AS, megabytes * MEGABYTE) if megabytes
        yield
        $stdout.flush
        exit!(0)
      rescue Exception => error
        $stderr.puts "#{error.class}: #{error.message[0, 200]} (#{error.backtrace&.first})"
        exit!(1)
      end
      writer.close
      errors = read_until(reader, Time.now + seconds * PATIENCE) { Process.kill(:KILL, child) }
      reader.close
      [Process.wait2(child).last, errors]
    end
  end
end
