# Runs the suite under a memory checker, on each collector, kind of dispatch and compiler. First it shows that the checker
# reports planted bugs.
#
#   matrix.rb BUILD stress|asan|memcheck [--sample | --full] [OPTION OF `rubric run`...]
#
# The cases are dealt out, so that each runs once. With --full each runs on every configuration. A sample takes a few,
# and leaves clang out.
SAMPLE = !ARGV.delete("--sample").nil?
FULL = !ARGV.delete("--full").nil?
BUILD, NAME, *OPTIONS = ARGV
RUBRIC = "#{BUILD}/bin/rubric".freeze
COLLECTORS = %w[generational mark-sweep refcount].freeze

# `reports` has what the checker must say of each planted bug. A sample takes one case in `stride`.
Checker = Data.define(:flavours, :options, :planted, :reports, :stride)
CHECKER = {
  "stress" => Checker.new(%w[release clang], %w[--gc-stress], proc { [*it, "verify"] },
                          {"missing-barrier" => /missed barrier/}, 10),
  "asan" => Checker.new(%w[asan clang-asan], [], proc { it },
                        {"use-after-free" => /use-after-poison/, "missing-barrier" => /use-after-poison/,
                         "stack-overrun" => /stack-buffer-(over|under)flow/}, 20),
  "memcheck" => Checker.new(%w[release clang], ["--valgrind", "--config", "#{__dir__}/memcheck.toml"],
                            proc { ["valgrind", "--quiet", "--error-exitcode=1", *it] },
                            {"use-after-free" => /Invalid read/, "missing-barrier" => /Invalid read/}, 900)
}.fetch(NAME)
FLAVOURS = SAMPLE ? CHECKER.flavours.take(1) : CHECKER.flavours

def output_of(command) = IO.popen(command, err: %i[child out], rlimit_core: 0, &:read)

# With no report expected, it must run clean.
def planted_is_judged_rightly?(flavour, collector, bug, report)
  output = output_of(CHECKER.planted.call(["#{BUILD}/#{flavour}/tests/hardening/planted", collector, bug]))
  return true if report ? !$?.success? && output.match?(report) : $?.success?
  puts "FAILED: planted bug: #{bug}, #{flavour}, #{collector}", output.lines.first(20)
  false
end

def cases(*options)
  paths = output_of([RUBRIC, "list", "--paths", "--ruby", "#{BUILD}/bin/rubric-vm", *CHECKER.options & %w[--gc-stress], *options]).lines(chomp: true)
  $?.success? ? paths : abort(paths.join("\n"))
end

def deal(paths, configurations, hands)
  paths.each_with_index do |path, index|
    (FULL ? configurations : [configurations[index % configurations.size]]).each { hands[it] << path }
  end
end

def passes?(ruby, paths)
  output = output_of([RUBRIC, "run", "--ruby", ruby, *CHECKER.options, *OPTIONS, *paths])
  puts $?.success? ? "#{ruby}: #{output[/^\d+ cases?: .*/]}" : "FAILED: #{ruby}\n#{output}"
  $stdout.flush
  $?.success?
end

# Plain mark-sweep relies on no barrier.
planted = FLAVOURS.product(SAMPLE ? COLLECTORS.take(1) : COLLECTORS, [["none", nil], *CHECKER.reports])
                  .reject { |_, collector, (bug, _)| collector == "mark-sweep" && bug == "missing-barrier" }
findings = planted.count { |flavour, collector, (bug, report)| !planted_is_judged_rightly?(flavour, collector, bug, report) }

configurations = FLAVOURS.product(["", "-switch"], COLLECTORS).map do |flavour, dispatch, collector|
  "#{BUILD}/bin/rubric-vm#{"-#{flavour}" unless flavour == "release"}#{dispatch} --gc=#{collector}"
end

# Cases of level cruby may show CRuby's generations, which only one collector has.
all = cases.each_slice(SAMPLE ? CHECKER.stride : 1).map(&:first)
portable = cases("--config", "#{__dir__}/../any-collector.toml")
hands = Hash.new { |table, configuration| table[configuration] = [] }
deal(all & portable, configurations, hands)
deal(all - portable, configurations.grep(/generational/), hands)
findings += hands.count { |ruby, paths| !passes?(ruby, paths) }

puts "hardening, #{NAME}: #{planted.size} runs with planted bugs or none, #{hands.values.sum(&:size)} of cases, #{findings} findings"
exit(findings == 0)
