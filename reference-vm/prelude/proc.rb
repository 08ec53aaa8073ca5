# Currying and composition, and how a method describes itself.
class Proc
  def curry(count = nil)
    least = arity < 0 ? -arity - 1 : arity
    return __curried(least, []) if count.nil?
    count = __to_c_int(count)
    if lambda?
      kinds = parameters.map { |parameter| parameter[0] }
      most = kinds.count(:req) + kinds.count(:opt) + (kinds.intersect?(%i[key keyreq keyrest]) ? 1 : 0)
      most = nil if kinds.include?(:rest)
      if count < least || (most && count > most)
        expected = most.nil? ? "#{least}+" : most > least ? "#{least}..#{most}" : least
        raise ArgumentError, "wrong number of arguments (given #{count}, expected #{expected})"
      end
    end
    __curried(count, [])
  end

  # These procs name their origin in a variable, because instance_exec can change their self.
  def __curried(count, earlier)
    origin = self
    collect = proc do |*more, &block|
      given = earlier + more
      given.size < count ? origin.__curried(count, given) : origin.call(*given, &block)
    end
    collect.__strict_like(origin)
  end

  def >>(other) = __composed(self, __expect_callable(other))
  def <<(other) = __composed(__expect_callable(other), self)

  def __composed(first, second)
    both = proc { |*arguments, **keywords, &block| second.call(first.call(*arguments, **keywords, &block)) }
    both.__strict_like(first)
  end

  def __expect_callable(other)
    return other if Proc === other || other.respond_to?(:call, true)
    raise TypeError, "callable object is expected"
  end
end

class Method
  def curry(count = nil) = to_proc.curry(count)
  def >>(other) = to_proc >> other
  def <<(other) = to_proc << other

  def inspect
    home = __home
    return unbind.__describe("Method", __place_in_class(home)) unless home.singleton_class?
    holder = home.attached_object
    place = holder.equal?(receiver) ? "#{holder.inspect}." : "#{receiver.inspect}(#{holder.inspect})."
    unbind.__describe("Method", place)
  end
  alias to_s inspect

  def __place_in_class(home)
    start = __lookup_class
    start = start.superclass if start.singleton_class? && !(Module === start.attached_object)
    start.equal?(home) ? "#{start.inspect}#" : "#{start.inspect}(#{home.inspect})#"
  end
end

class UnboundMethod
  def inspect = __describe("UnboundMethod", "#{__home.inspect}#")
  alias to_s inspect

  def __describe(kind, place)
    original = "(#{original_name})" if original_name != name
    file, line = source_location
    "#<#{kind}: #{place}#{name}#{original}(#{__signature})#{" #{file}:#{line}" if file}>"
  end

  def __signature
    written = parameters.map do |kind, name|
      case kind
      when :req then (name || :_).to_s
      when :opt then "#{name}=..."
      when :keyreq then "#{name}:"
      when :key then "#{name}: ..."
      when :nokey then "**nil"
      when :rest then name == :* ? "*" : "*#{name}"
      when :keyrest then name == :** ? "**" : "**#{name}"
      else name == :& ? "&" : "&#{name}"
      end
    end
    written[-3, 3] = "..." if written.last(3) == %w[* ** &]
    written.join(", ")
  end
end
