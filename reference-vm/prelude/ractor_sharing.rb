# The classes that core/concurrency/sharing.c cannot freeze or copy like any other.
class Ractor
  def self.make_shareable(object, copy: false) = __freeze_deeply(copy ? __pass(object, false) : object)
  def self.__refuse(message) = raise(Error, message)

  def self.__prepare_to_share(object)
    case object
    when Proc
      raise IsolationError, "Proc's self is not shareable: #{object.inspect}" unless shareable?(__self_of(object))
      __share_proc(object, __self_of(object), false)
    when Thread, Fiber, Mutex, Queue, ConditionVariable, Binding
      __refuse("can not make shareable object for #{object.inspect}")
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
    __refuse_keywords(options.keys) unless options.empty?
    raise IsolationError, "self should be shareable: #{receiver.inspect}" unless shareable?(receiver)
    __share_proc(block.dup, receiver, as_lambda)
  end

  # only with RACTOR_PORTS
  def self.shareable_proc(**options, &block) = __shareable_block(block, options, false)

  # only with RACTOR_PORTS
  def self.shareable_lambda(**options, &block) = __shareable_block(block, options, true)

  def self.__clone(object)
    case object
    when Proc then raise TypeError, "allocator undefined for Proc"
    when MovedObject then raise MovedError, "can not send any methods to a moved object"
    when Queue, ConditionVariable, Fiber, Binding, Method then __refuse("can not copy #{object.class} object.")
    else Kernel.instance_method(:clone).bind_call(object)
    end
  end
end
