// What lib/etc.rb needs: the databases of users and groups, and facts about the machine.
#include <grp.h>
#include <pwd.h>
#include <sched.h>
#include <sys/utsname.h>

#include "core/system/system.h"

// __user(name or id) -> the members of Etc::Passwd, or nil
static Value process_user(VM *vm, Value self, Args args) {
    const struct passwd *user =
        is_string(args.at[0]) ? getpwnam(expect_text(vm, args.at[0])) : getpwuid(expect_int64(vm, args.at[0]));
    if (!user) return NIL;
    return ARRAY_OF(vm, system_text(vm, user->pw_name), system_text(vm, user->pw_passwd), fixnum_value(user->pw_uid),
                    fixnum_value(user->pw_gid), system_text(vm, user->pw_gecos), system_text(vm, user->pw_dir),
                    system_text(vm, user->pw_shell));
}

// __group(name or id) -> the members of Etc::Group, or nil
static Value process_group(VM *vm, Value self, Args args) {
    const struct group *group =
        is_string(args.at[0]) ? getgrnam(expect_text(vm, args.at[0])) : getgrgid(expect_int64(vm, args.at[0]));
    if (!group) return NIL;
    Array *members = array_new(vm);
    for (char **member = group->gr_mem; *member; member++) array_push(vm, members, system_text(vm, *member));
    return ARRAY_OF(vm, system_text(vm, group->gr_name), system_text(vm, group->gr_passwd), fixnum_value(group->gr_gid),
                    object_value(members));
}

static Value process_processors(VM *vm, Value self, Args args) {
    cpu_set_t usable;
    check_system_call(vm, sched_getaffinity(0, sizeof usable, &usable), "sched_getaffinity", NULL);
    return fixnum_value(CPU_COUNT(&usable));
}

static Value process_uname(VM *vm, Value self, Args args) {
    struct utsname names;
    check_system_call(vm, uname(&names), "uname", NULL);
    return ARRAY_OF(vm, system_text(vm, names.sysname), system_text(vm, names.nodename), system_text(vm, names.release),
                    system_text(vm, names.version), system_text(vm, names.machine));
}

static const Builtin process_builtins[] = {
    {"__user", process_user, ARITY(1, 1), SINGLETON},
    {"__group", process_group, ARITY(1, 1), SINGLETON},
    {"__processors", process_processors, ARITY(0, 0), SINGLETON},
    {"__uname", process_uname, ARITY(0, 0), SINGLETON},
    {0},
};

void users_init(VM *vm) { define_builtins(vm, vm->classes.process, process_builtins); }
