# Making objects fit to reach another Ractor: by freezing them, by copying them, or by moving them.
class Ractor
  def self.make_shareable(object, copy: false)
    object = __pass(object, false) if copy
    seen = {}.compare_by_identity
    waiting = [object]
    until waiting.empty?
      part = waiting.pop
      next if seen.key?(part) || shareable?(part)
      seen[part] = true
      waiting.concat(__references(part)) if __freeze(part)
    end
    object
  end

  # Returns whether what the object refers to has yet to be frozen.
  def self.__freeze(object)
    case object
    when Proc
      raise IsolationError, "Proc's self is not shareable: #{object.inspect}" unless shareable?(__self_of(object))
      __share_proc(object, __self_of(object), false)
      false
    when Thread, Fiber, Mutex, Queue, ConditionVariable, Binding
      raise Error, "can not make shareable object for #{object.inspect}"
    else
      object.freeze
      raise Error, "#freeze does not freeze object correctly" unless Kernel.instance_method(:frozen?).bind_call(object)
      true
    end
  end

  def self.__share_proc(proc, receiver, as_lambda)
    __captures(proc).each do |name, value|
      raise ArgumentError, "can not make a Proc shareable because it uses 'yield'." if name == :yield
      next if shareable?(value)
      raise IsolationError, "cannot make a shareable Proc because it can refer unshareable object #{value.inspect} from variable '#{name}'"
    end
    __declare_shareable(__detach(proc, receiver, as_lambda).freeze)
  end

  def self.__shareable_block(block, options, as_lambda)
    raise ArgumentError, "tried to create Proc object without a block" unless block
    receiver = options.delete(:self)
    raise ArgumentError, "unknown keyword: #{options.keys[0].inspect}" unless options.empty?
    raise IsolationError, "self should be shareable: #{receiver.inspect}" unless shareable?(receiver)
    __share_proc(block.dup, receiver, as_lambda)
  end

  # only with RACTOR_PORTS
  def self.shareable_proc(**options, &block) = __shareable_block(block, options, false)

  # only with RACTOR_PORTS
  def self.shareable_lambda(**options, &block) = __shareable_block(block, options, true)

  # A move is a copy that leaves the originals unusable, so it fails or succeeds as a whole.
  def self.__pass(object, move)
    return object if shareable?(object)
    copies = {}.compare_by_identity
    copy = __copy(object, copies, Kernel.instance_method(:clone))
    copies.each_key { |original| __mark_moved(original, MovedObject) } if move
    copy
  end

  def self.__copy(object, copies, clone)
    return object if shareable?(object)
    copies.fetch(object) do
      case object
      when Proc then raise TypeError, "allocator undefined for Proc"
      when MovedObject then raise MovedError, "can not send any methods to a moved object"
      when Queue, ConditionVariable, Fiber, Binding, Method then raise Error, "can not copy #{object.class} object."
      end
      __replace_references(copies[object] = clone.bind_call(object)) { |part| __copy(part, copies, clone) }
    end
  end
end
