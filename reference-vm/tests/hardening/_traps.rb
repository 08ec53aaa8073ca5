# Objects whose every method first springs the trap: it does whatever mischief is set, and then answers sensibly.
module Trap
  MOST_SPRINGS = 40 # ends iteration that has no end of its own

  class << self
    attr_reader :sprung

    # The mischief is done when the trap springs for the `moment`th time.
    def set(moment = 0, &mischief)
      @sprung = []
      @moment = moment
      @mischief = mischief
    end

    def spring(name)
      return unless @sprung
      @sprung << name
      throw :escape if @sprung.size > MOST_SPRINGS
      return unless @sprung.size == @moment
      sprung = @sprung
      @sprung = nil
      @mischief.call
      @sprung = sprung
    end

    # For a mischief to call: sets another for the next spring.
    def afterwards(&mischief)
      @moment += 1
      @mischief = mischief
    end

    def disarm = @sprung = nil

    # Each answer is made afresh, so that only the builtin that asked for it holds it.
    def with(base = Object, **answers)
      Class.new(base) do
        COMMON.merge(answers).each do |name, answer|
          define_method(name) do |*arguments, &block|
            Trap.spring(name)
            answer.call(arguments, block)
          end
        end
      end
    end
  end

  def self.answer(value) = ->(_, _) { value.dup }

  COMMON = {
    hash: answer(7), eql?: answer(false), "==": answer(false), "===": answer(true), "<=>": answer(-1),
    to_s: answer("text " * 60), inspect: answer("shown " * 60), coerce: answer([2.5e300, 2**70]), call: answer("abc"),
    "+": answer(2**70), "-": answer(2**70), "*": answer(2**70), "/": answer(2**70), "<": answer(false),
    ">": answer(true), succ: answer(2), dig: answer([1]), "=~": answer(0), size: answer(3), rand: answer(0),
    each: ->(_, block) { 3.times { block&.call([Plain.new, "item #{it}"]) } }
  }.freeze

  Plain = with
  Equal = with("==": answer(true), eql?: answer(true), "<=>": answer(0))
  Small = with(to_int: answer(2), to_i: answer(2))
  Large = with(to_int: answer(35), to_i: answer(35))
  Negative = with(to_int: answer(-2), to_i: answer(-2))
  Number = with(Numeric, to_int: answer(3), to_i: answer(3), to_f: answer(2.5e300), to_r: answer(3r / 2))
  Text = with(to_str: ->(_, _) { +"b" })
  LongText = with(to_str: ->(_, _) { "abc " * 80 })
  Name = with(to_str: ->(_, _) { +"Abc" })
  List = with(to_ary: ->(_, _) { [Plain.new, +"b"] }, to_a: ->(_, _) { [Plain.new, +"b"] })
  Table = with(to_hash: ->(_, _) { {+"b" => Plain.new, Plain.new => +"c"} })
  Function = with(to_proc: ->(_, _) { proc { Trap.spring(:block) } })
end
