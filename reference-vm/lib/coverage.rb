# Line coverage of the files that are loaded after `start`.
module Coverage
  class << self
    def supported?(mode)
      raise TypeError, "wrong argument type #{mode.class} (expected Symbol)" unless Symbol === mode
      mode == :lines
    end

    def setup(modes = nil)
      raise "coverage measurement is already setup" if @__files
      wanted = modes == :all ? [:all] : modes && { **modes }.select { |_, on| on }.keys
      raise "no measuring target is specified" if wanted&.empty?
      others = wanted.to_a - [:lines]
      raise NotImplementedError, "coverage of #{others.first} is not supported" unless others.empty?
      @__names_modes = !wanted.nil?
      __cover(@__files = {}, @__running = false)
    end

    def resume
      raise "coverage measurement is not set up yet" unless @__files
      raise "coverage measurement is already running" if @__running
      __cover(@__files, @__running = true)
    end

    def suspend
      raise "coverage measurement is not running" unless @__running
      __cover(@__files, @__running = false)
    end

    def start(modes = nil)
      setup(modes)
      resume
    end

    def running? = @__running == true

    def peek_result
      raise "coverage measurement is not enabled" unless @__files
      @__files.transform_values { |counts| @__names_modes ? { lines: counts.dup } : counts.dup }.freeze
    end

    # Whichever option is left out of a Hash is off.
    def result(options = { stop: true, clear: true })
      result = peek_result
      stop, clear = { **options }.values_at(:stop, :clear)
      warn("stop implies clear", uplevel: 0) if stop && !clear
      @__files.each_value { |counts| counts.map! { |count| count && 0 } } if clear
      __cover(@__files = nil, @__running = false) if stop
      result
    end
  end
end
