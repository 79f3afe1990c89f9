#include "plugins/xnb/Schema.h"

#include <map>

namespace tw::xnb {
namespace {

/// What lies between the outer brackets of "[[A, assembly],[B, assembly]]".
QStringList genericArguments(const QString& name)
{
    QStringList arguments;
    int depth = 0;
    qsizetype start = 0;
    for (qsizetype i = 0; i < name.size(); ++i) {
        if (name[i] == u'[' && ++depth == 2)
            start = i + 1;
        if (name[i] == u']' && depth-- == 2)
            arguments.append(name.mid(start, i - start));
    }
    return arguments;
}

} // namespace

std::string_view fieldsOf(std::string_view type)
{
    static const std::map<std::string_view, std::string_view> structures{
        {"Rectangle", "x:i32 y:i32 width:i32 height:i32"},
        {"SpriteFont", "texture:?Texture2D glyphs:?[Rectangle] cropping:?[Rectangle] characters:?[char] "
                       "line_spacing:i32 spacing:f32 "
                       "kerning:?[vec3] default_character:!char"},
        {"Frame", "duration:?TimeSpan rectangle:?Rectangle"},
        {"ArtObject",
         "name:string cubemap:?Texture2D size:vec3 geometry:?Geometry actor_type:?i32 no_silhouette:bool"},
        {"TrileSet", "name:string triles:?{i32,?Trile} atlas:?Texture2D"},
        {"Trile", "name:string cubemap_path:string size:vec3 offset:vec3 immaterial:bool see_through:bool "
                  "thin:bool force_hugging:bool "
                  "faces:?{Face,Collision} geometry:?Geometry actor_type:?i32 actor_face:?Face "
                  "surface:?Surface atlas_offset:vec2"},
        {"Level",
         "name:?string size:vec3 starting_position:?TrileFace sequence_samples_path:?string flat:bool "
         "skip_postprocess:bool "
         "base_diffuse:f32 base_ambient:f32 gomez_halo_name:?string halo_filtering:bool blinking_alpha:bool "
         "loops:bool "
         "water_type:?Liquid water_height:f32 sky_name:string trile_set_name:?string volumes:?{i32,?Volume} "
         "scripts:?{i32,?Script} song_name:?string fadeout_start:i32 fadeout_length:i32 "
         "triles:?{TrileEmplacement,?TrileInstance} art_objects:?{i32,?ArtObjectInstance} "
         "background_planes:?{i32,?BackgroundPlane} groups:?{i32,?TrileGroup} "
         "nonplayer_characters:?{i32,?NpcInstance} "
         "paths:?{i32,?MovementPath} descending:bool rainy:bool low_pass:bool muted_loops:?[?string] "
         "ambience_tracks:?[?AmbienceTrack] node_type:?NodeType quantum:bool"},
        {"TrileEmplacement", "x:i32 y:i32 z:i32"},
        {"TrileFace", "trile_id:?TrileEmplacement face:?Face"},
        {"TrileInstance", "position:vec3 trile_id:i32 orientation:u8 actor_settings:!?InstanceActorSettings "
                          "overlapped_triles:?[?TrileInstance]"},
        {"InstanceActorSettings", "contained_trile:?i32 sign_text:?string sequence:?[bool] sample:?string "
                                  "alternate_sample:?string host_volume:?i32"},
        {"Volume", "orientations:?[Face] from:vec3 to:vec3 actor_settings:?VolumeActorSettings"},
        {"VolumeActorSettings", "faraway_plane_offset:vec2 point_of_interest:bool "
                                "dot_dialogue:?[?DotDialogueLine] water_locked:bool "
                                "code_pattern:?[i32] black_hole:bool needs_trigger:bool secret_passage:bool"},
        {"DotDialogueLine", "text:?string grouped:bool"},
        {"Script", "name:string timeout:?TimeSpan triggers:?[?ScriptTrigger] conditions:?[?ScriptCondition] "
                   "actions:?[?ScriptAction] "
                   "one_time:bool triggerless:bool ignore_end_triggers:bool level_wide_one_time:bool "
                   "disabled:bool win_condition:bool"},
        {"ScriptTrigger", "entity:?Entity event:string"},
        {"ScriptCondition", "entity:?Entity operator:?Comparison property:string value:string"},
        {"ScriptAction",
         "entity:?Entity operation:string arguments:?[?string] killswitch:bool blocking:bool"},
        {"Entity", "type:string id:?i32"},
        {"ArtObjectInstance",
         "name:string position:vec3 rotation:vec4 scale:vec3 actor_settings:?ArtObjectActorSettings"},
        {"ArtObjectActorSettings",
         "inactive:bool contained_trile:?i32 group:?i32 spin_view:?Viewpoint spin_every:f32 spin_offset:f32 "
         "off_center:bool rotation_center:vec3 vibration_pattern:?[Motor] code_pattern:?[i32] "
         "segment:?PathSegment "
         "next_node:?i32 destination_level:?string treasure_map:?string invisible_sides:?[Face] "
         "wind_back_speed:f32"},
        {"BackgroundPlane", "position:vec3 rotation:vec4 scale:vec3 size:vec3 texture:string light_map:bool "
                            "overbright:bool filter:Color "
                            "animated:bool double_sided:bool opacity:f32 group:?i32 billboard:bool "
                            "sync_with_samples:bool crosshatch:bool "
                            "unused:bool always_on_top:bool fullbright:bool pixelated_lightmap:bool "
                            "repeat_x:bool repeat_y:bool clamp:bool "
                            "actor_type:?i32 attached_plane:?i32 parallax:f32"},
        {"TrileGroup", "triles:?[?TrileInstance] path:?MovementPath heavy:bool actor_type:?i32 "
                       "geyser_offset:f32 geyser_pause:f32 "
                       "geyser_lift:f32 geyser_apex:f32 spin_center:vec3 clockwise:bool spin_frequency:f32 "
                       "needs_trigger:bool "
                       "spin_180:bool fall_on_rotate:bool spin_offset:f32 sound:?string"},
        {"MovementPath", "segments:?[?PathSegment] needs_trigger:bool end:?PathEnd sound:?string spline:bool "
                         "offset_seconds:f32 save_trigger:bool"},
        {"PathSegment",
         "destination:vec3 duration:?TimeSpan wait_at_start:?TimeSpan wait_at_end:?TimeSpan acceleration:f32 "
         "deceleration:f32 jitter:f32 orientation:vec4 camera:!?CameraNodeData"},
        {"CameraNodeData", "perspective:bool pixels_per_trixel:i32 sound:?string"},
        {"NpcInstance",
         "name:string position:vec3 destination_offset:vec3 walk_speed:f32 random_speech:bool "
         "first_line_once:bool "
         "avoids_gomez:bool actor_type:?i32 speech:?[?SpeechLine] actions:?{NpcAction,?NpcActionContent}"},
        {"SpeechLine", "text:?string content:?NpcActionContent"},
        {"NpcActionContent", "animation:?string sound:?string"},
        // Other readers disagree on which time of day each flag is, so they go by position.
        {"AmbienceTrack", "name:?string time_1:bool time_2:bool time_3:bool time_4:bool"},
    };
    const auto found = structures.find(type);
    return found == structures.end() ? std::string_view() : found->second;
}

QStringList valuesOf(std::string_view type)
{
    static const std::map<std::string_view, QStringList> enums{
        {"Face", {"Left", "Down", "Back", "Right", "Top", "Front"}},
        {"Collision", {"AllSides", "TopOnly", "None", "Immaterial", "TopNoStraightLedge"}},
        {"Surface", {"Grass", "Metal", "Stone", "Wood"}},
        {"Liquid", {"None", "Water", "Blood", "Lava", "Sewer", "Purple", "Green"}},
        {"NodeType", {"Node", "Hub", "Lesser"}},
        {"PathEnd", {"Bounce", "Loop", "Stop"}},
        {"Viewpoint", {"None", "Front", "Right", "Back", "Left", "Up", "Down", "Perspective"}},
        {"Motor", {"None", "LeftLow", "RightHigh"}},
        {"NpcAction",
         {"None", "Idle", "Idle2", "Idle3", "Walk", "Turn", "Talk", "Burrow", "Hide", "ComeOut", "TakeOff",
          "Fly", "Land"}},
        {"Comparison", {"=", ">", ">=", "<", "<=", "!="}},
    };
    const auto found = enums.find(type);
    return found == enums.end() ? QStringList() : found->second;
}

std::string typeOfReader(const QString& dotNetName)
{
    static const QHash<QString, const char*> plain{
        {"Boolean", "bool"}, {"Byte", "u8"},      {"UInt16", "u16"},      {"Int32", "i32"},
        {"Single", "f32"},   {"Char", "char"},    {"String", "string"},   {"Vector2", "vec2"},
        {"Vector3", "vec3"}, {"Vector4", "vec4"}, {"Quaternion", "vec4"}, {"Enum", "i32"}};
    const QString qualified = dotNetName.section(u'`', 0, 0).section(u',', 0, 0);
    QString name = qualified.section(u'.', -1);
    if (name.endsWith("Reader"))
        name.chop(6);
    // Another game's "Level" is not Fez's.
    constexpr int longestName = 4096;
    if (dotNetName.size() > longestName ||
        !(qualified.startsWith("Microsoft.Xna.") || qualified.startsWith("System.") ||
          qualified.startsWith("FezEngine.")))
        return qualified.left(200).toStdString();

    std::vector<std::string> elements;
    for (const QString& argument : genericArguments(dotNetName)) {
        const std::string type = typeOfReader(argument);
        const bool isClass = type == "string" || type.starts_with('[') || type.starts_with('{');
        elements.push_back(isClass ? '?' + type : type);
    }
    if ((name == "List" || name == "Array") && elements.size() == 1)
        return '[' + elements[0] + ']';
    if (name == "Dictionary" && elements.size() == 2)
        return '{' + elements[0] + ',' + elements[1] + '}';
    return plain.contains(name) ? plain.value(name) : name.toStdString();
}

} // namespace tw::xnb
