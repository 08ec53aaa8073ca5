# `catch`, and the fields that the subclasses of Exception add.
module Kernel
  # Kernel#throw looks for this frame, and reads the tag from it.
  module_function def catch(tag = Object.new) = yield(tag)
end

class Exception
  def ==(other)
    return true if equal?(other)
    unless Exception === other && other.instance_of?(self.class)
      return false unless other.respond_to?(:exception)
      other = other.exception
      return false unless other.instance_of?(self.class)
    end
    @__message == other.__message && backtrace == other.backtrace
  end

  def __message = @__message

  # Stores those of the keywords that were given, and refuses any that is not among `names`.
  def __set_keywords(keywords, *names)
    keywords.each do |name, value|
      __refuse_keywords(keywords.keys - names) unless names.include?(name)
      __hide(name, value)
    end
  end
end

class NameError
  private def initialize(message = nil, name = nil, **keywords)
    super(message)
    @__name = name
    __set_keywords(keywords, :receiver)
  end

  def name = @__name
  def receiver = __fetch(:receiver)
end

class NoMethodError
  private def initialize(message = nil, name = nil, arguments = nil, private_call = false, **keywords)
    super(message, name, **keywords)
    @__args = arguments
    @__private_call = private_call
  end

  def args = @__args
  def private_call? = @__private_call ? true : false
end

class FrozenError
  private def initialize(message = nil, **keywords)
    super(message)
    __set_keywords(keywords, :receiver)
  end

  def receiver = __fetch(:receiver)
end

class KeyError
  private def initialize(message = nil, **keywords)
    super(message)
    __set_keywords(keywords, :receiver, :key)
  end

  def receiver = __fetch(:receiver)
  def key = __fetch(:key)
end

class NoMatchingPatternKeyError
  private def initialize(message = nil, **keywords)
    super(message)
    __set_keywords(keywords, :key, :matchee)
  end

  def key = __fetch(:key)
  def matchee = __fetch(:matchee)
end

class StopIteration
  def result = @__result
end

class LocalJumpError
  def reason = @__reason
  def exit_value = @__exit_value
end

class LoadError
  def path = @path || @__path
end

class SyntaxError
  private def initialize(message = "compile error") = super

  def path = @__path
end

class UncaughtThrowError
  private def initialize(tag, value, message = nil)
    super(message)
    @__tag = tag
    @__value = value
  end

  def tag = @__tag
  def value = @__value
  def to_s = Kernel.format(@__message, @__tag)
end

class SystemExit
  private def initialize(*arguments)
    first = arguments[0]
    status = first.equal?(true) ? 0 : first.equal?(false) ? 1 : Integer.try_convert(first)
    arguments.shift if status
    @__status = status || 0
    super(*arguments)
  end

  def status = @__status
  def success? = (@__status || 0) == 0
end

class SignalException
  private def initialize(signal, *name)
    number = Integer.try_convert(signal)
    if name.size > (number ? 1 : 0)
      raise ArgumentError, "wrong number of arguments (given #{name.size + 1}, expected #{number ? "1..2" : 1})"
    end
    return super(__named_signal(signal)) unless number
    raise ArgumentError, "invalid signal number (#{number})" if number < 0 || number > 65
    @__signo = number
    super(name.empty? ? "SIG#{Signal.signame(number) || number}" : name[0])
  end

  # Stores the number of the signal with this name, and returns the name with its prefix.
  def __named_signal(signal)
    name = Symbol === signal ? signal.name : String.try_convert(signal) || signal
    @__signo = __number_for(name)
    "SIG#{name.delete_prefix("SIG")}"
  end

  def signo = @__signo
  def signm = message
end

class Interrupt
  private def initialize(name = "Interrupt") = super(2, name)
end
