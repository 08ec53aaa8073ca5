# Absurd sizes, counts and offsets in each position of each builtin. The call may return or raise.
require_relative "_harness"
require_relative "_subjects"

$VERBOSE = nil

ABSURD = [2**31 - 1, 2**32, 2**50, 2**62 - 1, 2**63 - 1, 2**64, -2**31, -2**62, -2**63, 1e300, Float::NAN].freeze

# For selecting a part. Iterating over one would be an absurd amount of work, and no fault.
Span = Class.new(Range) { undef_method :each, :to_a }
RANGES = [[0, 2**63 - 1], [-2**63, 2**63 - 1], [2**62, 2**63 - 1], [2**31, nil]].map { Span.new(*it) }.freeze
MAKERS = [*ABSURD, *RANGES, 1, "b"].to_h { |value| [value, proc { value.dup }] }.freeze
ARGUMENT_LISTS = [
  (ABSURD + RANGES).map { [it] },
  ABSURD.flat_map { [[it, 1], [it, "b"], [1, it], ["b", it], [it, it]] } + RANGES.flat_map { [[it, "b"], ["b", it]] },
  ABSURD.flat_map { [[it, 1, "b"], [1, it, "b"], [it, it, "b"], ["b", it, 1], ["b", 1, it], ["b", it, it], [1, 1, it]] }
].freeze

def sweep(subject, name)
  ARGUMENT_LISTS.each do |lists|
    lists.product([1, nil]) do |arguments, block|
      call = Call.new(subject, name, MAKERS, arguments, {}, block)
      Harness.narrate { call.to_s }
      break if call.wrong_count?(call.run { Trap.set })
    end
  end
  GC.start
end

builtins = Subject.builtins_of(Subject::ONE_OF_EACH_CLASS + Subject::CLASSES, stride: 37)
Harness.jobs(builtins, megabytes: 128, seconds: 5) { sweep(*it) }

# Sizes that are spelled inside a string, or that only a result reaches.
(ABSURD.grep(Integer) + [2**28]).each do |size|
  Harness.job("spelled: #{size}", megabytes: 128, seconds: 5) do
    attempts = [
      *%w[%Nd %.Nd %Ns %.Ns %.Nf %Nf %.Ne %.Ng %#.Ng %.Na %0Nb %.Nx %N$s %Nc].map { |text| [text, proc { format(it, -1) }] },
      *%w[%*d %.*f %-*s %.*b].map { |text| [text, proc { format(it, size, -1) }] },
      *%w[aN AN ZN xN XN @N bN HN mN uN MN].map { |text| [text, proc { ["abc"].pack(it) }] },
      *%w[aN xN XN @N bN HN CN QN UN wN dN].map { |text| [text, proc { "abc".unpack(it) }] },
      *%w[%NY %NN %NL %Nz %N:z %NA %Nc %_Ns].map { |text| [text, proc { Time.utc(2001).strftime(it) }] },
      *%w[a{N} a{1,N} (a)\\N (a)\\k<N> (a)\\g<N> \\u{N}].map { |text| [text, proc { Regexp.new(it).match?("a") }] },
      *%i[Float Rational Complex].map { |function| ["1eN", proc { __send__(function, it) }] },
      ["1.5eN", :to_r.to_proc], ["1/1eN", :to_r.to_proc], ["$N", proc { eval(it) }]
    ]
    attempts.each do |text, attempt|
      Harness.narrate { text }
      attempt.call(text.sub("N", size.to_s))
    rescue StandardError, NoMemoryError, SyntaxError
      GC.start
    end
  end
end
Harness.job("sizes that are only hints", megabytes: 128, seconds: 5) do
  [proc { String.new(capacity: it) }, proc { Hash.new(capacity: it) }, proc { File.read("/dev/zero", it) }].each do |attempt|
    check_raises(NoMemoryError) { attempt.call(2**50) }
  end
  check_raises(ArgumentError) { (1..2**70).last(2**62) }
  check(Dir.glob("./" * 100_000 + "b"), [])
end
Harness.finish("sizes")
