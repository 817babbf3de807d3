!> The client's procedures that are the same for every kind and rank.
module tensorwell_connection
  use, intrinsic :: iso_c_binding, only: c_bool, c_int32_t, c_size_t
  use, intrinsic :: iso_fortran_env, only: int64
  use tensorwell_arguments, only: call_options, info_of, to_seconds_or_default, tw_info
  use tensorwell_attributes, only: blank_for, deliver, tw_attributes
  use tensorwell_base, only: succeeded, terminated, text_of, texts_of, trimmed, tw_handle, tw_string
  use tensorwell_c, only: CARRIER_LOCAL, c_config, c_connect, c_copy, c_delete_many, c_delete_prefix, c_describe, &
    c_exists, c_free, c_get_carrier, c_info, c_name_at, c_names, c_rename, c_snapshot, c_stats, c_text, &
    c_with_prefix, tw_snapshot_info, tw_store_stats
  implicit none
  private
  public :: connection, take_names

  type, abstract, extends(tw_handle) :: connection
  contains
    procedure :: connect, with_prefix, carrier, describe, exists, names, stats, snapshot
    procedure :: delete, delete_many, delete_prefix, rename => rename_entry, copy
  end type connection

contains

  !> What is not given comes from the TENSORWELL_ environment variables, and then from the defaults.
  subroutine connect(self, address, token, transport, prefix, timeout, copy_threads, scope, stat, errmsg)
    class(connection), intent(inout) :: self
    character(*), intent(in), optional :: address, token, transport, prefix, scope
    class(*), intent(in), optional :: timeout
    integer, intent(in), optional :: copy_threads
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_string), target :: kept(5)
    type(c_config) :: config
    integer(int64) :: id

    if (.not. to_seconds_or_default(timeout, config%timeout, stat, errmsg)) return
    if (present(copy_threads)) config%copy_threads = max(copy_threads, 1)
    config%address = terminated(address, kept(1))
    config%token = terminated(token, kept(2))
    config%transport = terminated(transport, kept(3))
    config%prefix = terminated(prefix, kept(4))
    config%scope = terminated(scope, kept(5))
    if (succeeded(c_connect(config, id), stat, errmsg)) call self%adopt(id)
  end subroutine connect

  !> Makes `inner` a client on the same connection whose names are in a namespace within this one's.
  subroutine with_prefix(self, prefix, inner, stat, errmsg)
    class(connection), intent(in) :: self
    character(*), intent(in) :: prefix
    class(connection), intent(inout) :: inner
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: id

    if (succeeded(c_with_prefix(self%id, prefix, trimmed(prefix), id), stat, errmsg)) call inner%adopt(id)
  end subroutine with_prefix

  !> "local" or "grpc".
  character(5) function carrier(self, stat, errmsg)
    class(connection), intent(in) :: self
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: code

    carrier = ""
    if (succeeded(c_get_carrier(self%id, code), stat, errmsg)) carrier = merge("local", "grpc ", code == CARRIER_LOCAL)
  end function carrier

  subroutine describe(self, name, info, attributes, wait, newer_than, stat, errmsg)
    class(connection), intent(in) :: self
    character(*), intent(in) :: name
    type(tw_info), intent(inout) :: info
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_options), target :: options
    type(c_info) :: found
    logical :: ok

    if (.not. options%for_read(wait, newer_than, stat=stat, errmsg=errmsg)) return
    options%c%attributes = blank_for(attributes)
    ok = succeeded(c_describe(self%id, name, trimmed(name), options%c, found), stat, errmsg)
    call deliver(options%c%attributes, attributes, ok)
    if (ok) call info_of(found, info)
  end subroutine describe

  !> Whether an entry is there, or comes within the wait.
  logical function exists(self, name, wait, newer_than, stat, errmsg)
    class(connection), intent(in) :: self
    character(*), intent(in) :: name
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_options), target :: options
    logical(c_bool) :: found

    exists = .false.
    if (.not. options%for_read(wait, newer_than, stat=stat, errmsg=errmsg)) return
    if (succeeded(c_exists(self%id, name, trimmed(name), options%c, found), stat, errmsg)) exists = found
  end function exists

  !> The names that start with `prefix`, sorted.
  subroutine names(self, prefix, found, stat, errmsg)
    class(connection), intent(in) :: self
    character(*), intent(in) :: prefix
    type(tw_string), allocatable, intent(out) :: found(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: list
    integer(c_size_t) :: count

    if (succeeded(c_names(self%id, prefix, trimmed(prefix), list, count), stat, errmsg)) call take_names(list, count, found)
  end subroutine names

  !> Copies a list of names, and frees it.
  subroutine take_names(list, count, found)
    integer(int64), intent(in) :: list
    integer(c_size_t), intent(in) :: count
    type(tw_string), allocatable, intent(out) :: found(:)
    integer(c_size_t) :: at
    type(c_text) :: name

    allocate (found(count))
    do at = 1, count
      if (succeeded(c_name_at(list, at - 1, name))) found(at)%text = text_of(name)
    end do
    call c_free(list)
  end subroutine take_names

  type(tw_store_stats) function stats(self, stat, errmsg)
    class(connection), intent(in) :: self
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. succeeded(c_stats(self%id, stats), stat, errmsg)) stats = tw_store_stats()
  end function stats

  !> Saves the store in the server's --data-dir, and returns once that is durable.
  subroutine snapshot(self, info, stat, errmsg)
    class(connection), intent(in) :: self
    type(tw_snapshot_info), intent(inout), optional :: info
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_snapshot_info) :: saved

    if (.not. succeeded(c_snapshot(self%id, saved), stat, errmsg)) return
    if (present(info)) info = saved
  end subroutine snapshot

  !> Deletes an entry. One that is not there is no error.
  subroutine delete(self, name, existed, stat, errmsg)
    class(connection), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(out), optional :: existed
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    logical, allocatable :: each(:)

    call self%delete_many([name], each, stat, errmsg)
    if (present(existed)) existed = each(1)
  end subroutine delete

  subroutine delete_many(self, names, existed, stat, errmsg)
    class(connection), intent(in) :: self
    character(*), intent(in), target :: names(:)
    logical, allocatable, intent(out), optional :: existed(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    logical(c_bool) :: found(size(names))

    if (.not. succeeded(c_delete_many(self%id, texts_of(names), size(names, kind=c_size_t), found), stat, errmsg)) then
      found = .false.
    end if
    if (present(existed)) existed = found
  end subroutine delete_many

  !> Deletes every name that starts with `prefix`. A blank one clears this client's namespace.
  subroutine delete_prefix(self, prefix, count, stat, errmsg)
    class(connection), intent(in) :: self
    character(*), intent(in) :: prefix
    integer(int64), intent(out), optional :: count
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: deleted

    if (.not. succeeded(c_delete_prefix(self%id, prefix, trimmed(prefix), deleted), stat, errmsg)) deleted = 0
    if (present(count)) count = deleted
  end subroutine delete_prefix

  !> Moves an entry to another name, replacing what is there.
  subroutine rename_entry(self, source, target, version, stat, errmsg)
    class(connection), intent(in) :: self
    character(*), intent(in) :: source, target
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: stored

    if (.not. succeeded(c_rename(self%id, source, trimmed(source), target, trimmed(target), stored), stat, errmsg)) return
    if (present(version)) version = stored
  end subroutine rename_entry

  !> Gives an entry a second name. The two share their bytes.
  subroutine copy(self, source, target, version, stat, errmsg)
    class(connection), intent(in) :: self
    character(*), intent(in) :: source, target
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: stored

    if (.not. succeeded(c_copy(self%id, source, trimmed(source), target, trimmed(target), stored), stat, errmsg)) return
    if (present(version)) version = stored
  end subroutine copy
end module tensorwell_connection
